#include "compute/beamline/trace/scan.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <cmath>

namespace skybeam::beamline {
namespace {

std::pair<Section, const FieldInfo*> findParameter(Setup& setup) {
    const std::string name = toLower(trim(setup.scan.parameter));
    std::vector<std::string> names;
    for (const Section& section : sections(setup)) {
        if (section.name != "source" && !section.name.starts_with("element")) continue;
        for (const FieldInfo* field : section.fields()) {
            if ((field->kind != FieldKind::Number && field->kind != FieldKind::Integer) ||
                !section.isEnabled(field->key))
                continue;
            names.push_back(section.name + '.' + field->key);
            if (names.back() == name) return {section, field};
        }
    }
    if (const std::string match = nearestMatch(name, names); !match.empty())
        throw InputError(TEXT("there is no number '%1' in use to scan; did you mean '%2'?"), excerpt(name), match);
    throw InputError(TEXT("there is no number '%1' in use to scan; name one like element1.distance_m"), excerpt(name));
}

} // namespace

ScanResult scanParameter(const Setup& setup, const Device& device, JobContext& job,
                         const Publish<ScanResult>& publish) {
    const Scan& scan = setup.scan;
    scanSchema().validate(scan);
    Setup varied = setup;
    varied.source.rays = scan.rays;
    const auto [section, field] = findParameter(varied);
    ScanResult result{field->label, field->unit};
    for (int i = 0; i < scan.points; ++i) {
        ScanPoint point{std::lerp(scan.from, scan.to, i / (scan.points - 1.0))};
        if (field->kind == FieldKind::Integer) point.value = std::round(point.value);
        section.set(field->key, point.value);
        JobContext stage = job.stage(1.0 * i / scan.points, (i + 1.0) / scan.points);
        try {
            const TraceResult traced = traceBeam(varied, device, stage);
            point = {point.value, traced.beam, traced.horizontal.fwhm, traced.vertical.fwhm};
        } catch (const BeamLost&) {
            point.beam.rays = scan.rays;
        }
        result.points.push_back(point);
        if (publish && job.snapshotDue()) publish(result);
    }
    return result;
}

std::string scanCsv(const ScanResult& result, const Scan& scan) {
    std::string text = toLower(trim(scan.parameter)) +
                       ",good_fraction,intensity_per_ray,mean_x_um,mean_z_um,sigma_x_um,sigma_z_um,"
                       "fwhm_horizontal,fwhm_vertical,mean_energy_ev,sigma_energy_ev,photons_per_s\n";
    for (const ScanPoint& point : result.points) {
        const BeamStatistics& b = point.beam;
        text += formatNumber(point.value, 12);
        for (const double value : {b.goodFraction, b.intensityPerRay, b.xM.mean / micro, b.zM.mean / micro,
                                   b.xM.sigma / micro, b.zM.sigma / micro, point.fwhmHorizontal, point.fwhmVertical,
                                   b.energyEv.mean, b.energyEv.sigma, b.photonsPerS})
            text += ',' + formatNumber(value, 10);
        text += '\n';
    }
    return text;
}

} // namespace skybeam::beamline
