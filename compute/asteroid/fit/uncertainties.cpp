#include "compute/asteroid/fit/uncertainties.h"

#include "compute/asteroid/fit/linear_algebra.h"
#include "compute/asteroid/fit/search.h"

namespace skybeam::asteroid {

Uncertainties estimateUncertainties(const Problem& problem, const Device& device, const JobContext& job) {
    constexpr int mostParameters = 400;
    Problem bare = problem;
    bare.options.penaltyWeights = {};
    Search search(bare, 0, device, job, {});
    const int count = static_cast<int>(search.parameters().size());
    if (count == 0 || count > mostParameters)
        throw InputError(TEXT("uncertainties need from 1 to %1 free parameters, and there are %2; free or fix some"),
                         mostParameters, count);
    const Point point = search.best();
    const Evaluation centre = search.evaluate(point);
    Image<double> curvature = curvatureAt(search, point);
    for (double& entry : curvature)
        if (std::abs(entry) * centre.dof < 1e-12) entry = 0; // Rounding alone, from a parameter without effect.
    const Image<double> inverse = invertSymmetric(curvature);

    Uncertainties result{.values = point, .correlations = Image<double>(count, count)};
    const auto isKnown = [&](int i) { return curvature.at(i, i) > 0 && inverse.at(i, i) > 0; };
    for (int i = 0; i < count; ++i) {
        const double variance = 2 * inverse.at(i, i) * centre.chi2 / (centre.dof * centre.dof);
        result.names.push_back(search.parameters()[i].name);
        result.errors.push_back(isKnown(i) ? search.steps()[i] * std::sqrt(variance)
                                           : std::numeric_limits<double>::infinity());
        for (int j = 0; j < count; ++j)
            if (isKnown(i) && isKnown(j))
                result.correlations.at(i, j) = inverse.at(i, j) / std::sqrt(inverse.at(i, i) * inverse.at(j, j));
    }
    return result;
}

} // namespace skybeam::asteroid
