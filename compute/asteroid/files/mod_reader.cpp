#include "compute/asteroid/files/shape_files.h"

#include "compute/asteroid/files/tokens.h"
#include "compute/asteroid/model/harmonics.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

std::vector<Param> readParams(Tokens& tokens, int count, const Message& what) {
    std::vector<Param> params(count);
    for (Param& param : params) param = tokens.param(what);
    return params;
}

Params3 readScale(Tokens& tokens) {
    const Message what = TEXT("a scale factor");
    return {tokens.param(TEXT("the first scale factor")), tokens.param(what, true), tokens.param(what, true)};
}

/// The untied vertex that is this one's image in the plane z = 0.
int mirrorOf(int vertex, const VertexBase& base, const std::vector<Param>& deviations, const FilePosition& where) {
    const auto reflects = [](const Vec3& a, const Vec3& b) { return norm(a - stretched(b, {1, 1, -1})) < 2e-10; };
    for (int other = 0; other < std::ssize(deviations); ++other)
        if (!deviations[other].isTied() && reflects(base.mesh.vertices[vertex], base.mesh.vertices[other]) &&
            reflects(base.directions[vertex], base.directions[other]))
            return other;
    throw InputError(
        where, TEXT("vertex %1 is marked '=', but no untied vertex is its mirror image in z; mark it c or f"), vertex);
}

void readVertices(Tokens& tokens, Component& component) {
    VertexBase base;
    const int count = tokens.count(TEXT("the number of vertices"), 4);
    component.scale = readScale(tokens);
    for (int v = 0; v < count; ++v) {
        const Message what(TEXT("vertex %1"), v);
        component.values.push_back(tokens.param(what, true));
        base.directions.push_back(tokens.vector(what));
        base.mesh.vertices.push_back(tokens.vector(what));
    }
    base.mesh.facets.resize(tokens.count(TEXT("the number of facets"), 4));
    const FilePosition facetList = tokens.position();
    for (std::size_t f = 0; f < base.mesh.facets.size(); ++f) {
        const Message what(TEXT("a vertex number of facet %1"), f);
        for (int& vertex : base.mesh.facets[f]) vertex = tokens.integer(what, 0, count - 1);
    }
    requireSolid(base.mesh, facetList);
    for (int v = 0; v < count; ++v) {
        if (!component.values[v].isTied()) continue;
        base.mirrors.resize(count);
        base.mirrors[v] = mirrorOf(v, base, component.values, facetList.file);
    }
    component.base = std::make_shared<const VertexBase>(std::move(base));
}

Component readComponent(Tokens& tokens) {
    Component component;
    component.offsetKm = tokens.params3(TEXT("a component's offset"));
    component.rotationDeg = tokens.params3(TEXT("a component's rotation"));
    component.kind = static_cast<ComponentKind>(
        tokens.choice(TEXT("the component's type"), {"ellipse", "ovoid", "harmonic", "vertex"}));
    if (component.kind == ComponentKind::Vertex) {
        readVertices(tokens, component);
        return component;
    }
    if (component.kind == ComponentKind::Harmonic) {
        const int degree = tokens.integer(TEXT("the harmonic degree"), 0, maxHarmonicDegree);
        component.scale = readScale(tokens);
        component.values = readParams(tokens, harmonicCount(degree), TEXT("a harmonic coefficient"));
    } else {
        for (const char* name : {"2a", "a/b", "b/c"}) component.values.push_back(tokens.param(Message::plain(name)));
        if (component.kind == ComponentKind::Ovoid) component.values.push_back(tokens.param(Message::plain("k")));
    }
    component.thetaSteps = tokens.integer(TEXT("the number of theta steps"), 2, 1000);
    return component;
}

Law readLawType(Tokens& tokens, bool optical) {
    std::vector<std::string> names;
    std::vector<Law> laws;
    for (const LawType& type : lawTypes()) {
        if (type.optical != optical && type.kind != LawKind::None) continue;
        for (const Variation variation : {Variation::Uniform, Variation::Harmonic, Variation::PerFacet}) {
            if (variation != Variation::Uniform && type.varyingName.empty()) continue;
            names.push_back(type.token(variation));
            laws.push_back({type.kind, variation});
        }
    }
    return laws[tokens.choice(TEXT("the scattering law"), names)];
}

void readFacetValues(Tokens& tokens, Law& law, int componentCount) {
    tokens.integer(TEXT("the scattering law's number of components"), componentCount, componentCount);
    const Message what = TEXT("a facet's scattering value");
    for (int c = 0; c < componentCount; ++c) {
        law.facetCounts.push_back(tokens.count(TEXT("the scattering law's number of facets"), 4));
        for (std::size_t i = 0; i < law.facetCounts.back() * law.values.size(); ++i)
            law.facetValues.push_back(tokens.param(what, true));
    }
}

Law readLaw(Tokens& tokens, bool optical, int componentCount) {
    Law law = readLawType(tokens, optical);
    const LawType& type = typeOf(law.kind);
    const bool tabular = law.kind == LawKind::Tabular;
    const int count = tabular ? tokens.count(TEXT("the length of the table"), 2) : static_cast<int>(type.values.size());
    for (int i = 0; i < count; ++i) {
        const Message what(TEXT("%1 of the %2 law"), type.value(i).name, type.token(law.variation));
        if (law.variation == Variation::Harmonic) {
            const int degree = tokens.integer(TEXT("the harmonic degree"), 0, maxHarmonicDegree);
            law.series.push_back(readParams(tokens, harmonicCount(degree), what));
            continue;
        }
        law.values.push_back(tokens.param(what, tabular && i > 0));
        if (type.hasCutoff && i == 1) law.cutoffDeg = tokens.nonNegativeNumber(TEXT("the cutoff angle"));
    }
    if (law.variation == Variation::PerFacet) readFacetValues(tokens, law, componentCount);
    return law;
}

void requireConsistent(const Spin& spin, const FilePosition& where) {
    const auto& change = spin.degPerDay2;
    if (!change[0].isFixedAtZero() || !change[1].isFixedAtZero())
        throw InputError(where,
                         TEXT("only the spin about the third axis can change steadily; set spin dot 0 and 1 to c 0"));
    if (spin.isPrincipalAxis()) return;
    if (!change[2].isFixedAtZero() || !spin.libration[0].isFixedAtZero())
        throw InputError(where, TEXT("a tumbling body can have no spin acceleration or libration; set them to c 0"));
    if (std::ranges::any_of(spin.inertia, [](const Param& moment) { return moment.value <= 0; }))
        throw InputError(where, TEXT("a tumbling body needs three moments of inertia above 0; give them"));
}

Spin readSpin(Tokens& tokens) {
    Spin spin;
    spin.epoch = tokens.date(TEXT("the spin state's t0"));
    const FilePosition where = tokens.position();
    spin.anglesDeg = tokens.params3(TEXT("an Euler angle"));
    spin.degPerDay = tokens.params3(TEXT("a spin component"));
    spin.inertia = tokens.params3(TEXT("a moment of inertia"));
    spin.degPerDay2 = tokens.params3(TEXT("a spin acceleration"));
    spin.libration = tokens.params3(TEXT("a libration value"));
    for (int left = tokens.count(TEXT("the number of spin impulses"), 0); left > 0; --left) {
        const Impulse impulse{tokens.date(TEXT("a spin impulse")), tokens.params3(TEXT("a spin impulse"))};
        if (!spin.impulses.empty() && impulse.date.jd() <= spin.impulses.back().date.jd())
            throw InputError(tokens.position(),
                             TEXT("this spin impulse is not later than the one before; sort them by time"));
        spin.impulses.push_back(impulse);
    }
    requireConsistent(spin, where);
    return spin;
}

} // namespace

Model parseMod(std::string text, const std::filesystem::path& origin) {
    Tokens tokens(std::move(text), origin);
    Model model;
    const int componentCount = tokens.count(TEXT("the mod file's number of components"), 1);
    for (int c = 0; c < componentCount; ++c) model.components.push_back(readComponent(tokens));
    for (int left = tokens.count(TEXT("the number of radar scattering laws"), 0); left > 0; --left)
        model.radarLaws.push_back(readLaw(tokens, false, componentCount));
    for (int left = tokens.count(TEXT("the number of optical scattering laws"), 0); left > 0; --left)
        model.opticalLaws.push_back(readLaw(tokens, true, componentCount));
    model.spin = readSpin(tokens);
    resolveTies(model);
    return model;
}

} // namespace skybeam::asteroid
