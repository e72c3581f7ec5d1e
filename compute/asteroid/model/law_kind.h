#pragma once

namespace skybeam::asteroid {

enum class LawKind {
    None,
    Cosine,
    CosineQs,
    Gaussian,
    Hagfors,
    GaussCosine,
    HagforsCosine,
    CosineCosine,
    Tabular,
    Geometrical,
    Lambertian,
    Lommel,
    Kaasalainen,
    Hapke
};

} // namespace skybeam::asteroid
