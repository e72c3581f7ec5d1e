#include "compute/beamline/methods/export/shadow4_script.h"
#include "compute/beamline/methods/optics/optics.h"
#include "compute/core/lines.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace skybeam::beamline {
namespace {

/// A string of JSON is one of Python too, whatever it holds.
std::string pythonText(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// The keywords of one call.
class Keywords {
public:
    Keywords& operator()(const std::string& key, double value) { return code(key, formatNumber(value)); }
    Keywords& text(const std::string& key, const std::string& value) { return code(key, pythonText(value)); }
    Keywords& code(const std::string& key, const std::string& value) {
        items_.push_back(key + '=' + value);
        return *this;
    }
    [[nodiscard]] std::string joined() const { return join(items_, ", "); }

private:
    std::vector<std::string> items_;
};

/// Of floats, since shadow4 divides some lists in place.
std::string pythonList(std::span<const double> values) {
    std::vector<std::string> items;
    for (const double value : values) items.push_back(nlohmann::json(value).dump());
    return '[' + join(items, ", ") + ']';
}

void refuseForShadow4(bool isUsed, const char* key) {
    if (isUsed)
        throw InputError(TEXT("shadow4 has nothing for this value of %1; change it, or write SHADOW3's files"), key);
}

class ScriptWriter {
public:
    ScriptWriter(const Setup& setup, std::filesystem::path folder)
        : setup_(setup), folder_(std::move(folder)), program_(compile(setup)), workshop_(setup, program_) {}

    std::string run() {
        addSource();
        body_ += "rays = beam.get_number_of_rays()\n";
        for (const Stage& stage : program_.stages) {
            const Element& whole = setup_.elements[stage.element];
            try {
                refuseForShadow4(whole.enabled && whole.movement != Movement{} && partsOf(whole).size() > 1,
                                 "pitch_urad");
                addStage(stage, nameOf(whole).english());
            } catch (const InputError& error) {
                throw InputError(TEXT("%1: %2"), describe(whole, stage.element), error.message());
            }
        }
        std::string script = "# A beamline from Skybeam, for shadow4 with xraylib. Lengths are in metres.\n";
        for (const std::string& line : imports_) script += line + '\n';
        return script + body_ +
               "\nprint(\"intensity per ray:\", beam.get_intensity(nolost=1) / rays)\n"
               "for name, column in (\"x\", 1), (\"z\", 3):\n"
               "    print(\"rms size in\", name, beam.get_standard_deviation(column, nolost=1, ref=1))\n";
    }

private:
    std::string use(const std::string& module, const std::string& name) {
        imports_.insert("from " + module + " import " + name);
        return name;
    }
    std::string call(const std::string& module, const std::string& name, const Keywords& keywords) {
        return use(module, name) + '(' + keywords.joined() + ')';
    }
    [[nodiscard]] std::string relative(const std::filesystem::path& file) const {
        return std::filesystem::proximate(file, folder_).string();
    }

    void addGeometric(const Source& s) {
        refuseForShadow4(s.sampling != Sampling::Random, "sampling");
        // Limits beyond five standard deviations cut nothing off.
        refuseForShadow4(s.spread == Spread::Gaussian && s.clipsX &&
                             std::min(-s.clipXMinUrad, s.clipXMaxUrad) < 5 * s.divergenceXUrad,
                         "clips_x");
        refuseForShadow4(s.spread == Spread::Gaussian && s.clipsZ &&
                             std::min(-s.clipZMinUrad, s.clipZMaxUrad) < 5 * s.divergenceZUrad,
                         "clips_z");
        refuseForShadow4(!s.spectrumFile.empty(), "spectrum_file");
        body_ += "\nsource = " +
                 call("shadow4.sources.source_geometrical.source_geometrical", "SourceGeometrical",
                      Keywords()("nrays", rays())("seed", seed())) +
                 '\n';
        const auto set = [&](const std::string& what, const Keywords& keywords) {
            body_ += "source.set_" + what + '(' + keywords.joined() + ")\n";
        };
        if (s.profile == Profile::Point)
            set("spatial_type_point", {});
        else if (s.profile == Profile::Gaussian)
            set("spatial_type_gaussian", Keywords()("sigma_h", s.sigmaXUm * micro)("sigma_v", s.sigmaZUm * micro));
        else
            set(s.profile == Profile::Ellipse ? "spatial_type_ellipse" : "spatial_type_rectangle",
                Keywords()("width", s.widthUm * micro)("height", s.heightUm * micro));
        if (s.depth != Depth::None)
            body_ += std::string("source.set_depth_distribution_") +
                     (s.depth == Depth::Uniform ? "uniform(" : "gaussian(") + formatNumber(s.depthMm * milli) + ")\n";
        if (s.spread == Spread::Gaussian)
            set("angular_distribution_gaussian",
                Keywords()("sigdix", s.divergenceXUrad * micro)("sigdiz", s.divergenceZUrad * micro));
        else if (s.spread == Spread::Cone)
            set("angular_distribution_cone",
                Keywords()("cone_max", s.coneMaxUrad * micro)("cone_min", s.coneMinUrad * micro));
        else
            set("angular_distribution_flat", Keywords()("hdiv1", s.xMinUrad * micro)("hdiv2", s.xMaxUrad * micro)(
                                                 "vdiv1", s.zMinUrad * micro)("vdiv2", s.zMaxUrad * micro));
        std::vector<double> energiesEv;
        std::vector<double> weights;
        for (const SpectralLine& line : parseLines(s.lines)) {
            energiesEv.push_back(line.energyEv);
            weights.push_back(line.weight);
        }
        const double peakEv = s.peakEv > 0 ? s.peakEv : s.energyEv;
        refuseForShadow4(s.sigmaEv > 0 && s.bandwidthEv / 2 - std::abs(peakEv - s.energyEv) < 4 * s.sigmaEv,
                         "bandwidth_ev");
        if (!weights.empty())
            set("energy_distribution_relativeintensities",
                Keywords().code("values", pythonList(energiesEv)).code("weights", pythonList(weights)));
        else if (s.sigmaEv > 0)
            set("energy_distribution_gaussian", Keywords()("center", peakEv)("sigma", s.sigmaEv));
        else
            set("energy_distribution_uniform",
                Keywords()("value_min", program_.band.minEv)("value_max", program_.band.maxEv));
        set("polarization", Keywords()("polarization_degree",
                                       s.sShare)("phase_diff", s.phaseDeg * radPerDeg)("coherent_beam", s.coherent));
    }

    void addRingSource(const Source& s) {
        Keywords electrons;
        electrons("energy_in_GeV", s.ringEnergyGev)("current", s.currentMa * milli);
        const bool isUndulator = s.kind == SourceKind::Undulator;
        if (isUndulator) electrons("energy_spread", s.energySpread);
        // shadow4's Gaussian size of one electron's light is less than ours by √2, so ours joins the electrons' sizes.
        const double photonUm = isUndulator && s.hasPhotonSize && !s.isBackPropagated
                                    ? photonSizeUm(s.energyEv, s.periods * s.periodMm * milli)
                                    : 0;
        const auto addPlane = [&](const std::string& x, double sizeUm, double divergenceUrad, double waistM) {
            const double angles = std::pow(divergenceUrad * micro, 2);
            electrons("moment_" + x + x, std::pow(std::hypot(sizeUm, photonUm) * micro, 2) + angles * waistM * waistM)(
                "moment_" + x + x + 'p', angles * waistM)("moment_" + x + 'p' + x + 'p', angles);
        };
        addPlane("x", s.electronSigmaXUm, s.electronDivergenceXUrad, s.waistXM);
        addPlane("y", s.electronSigmaZUm, s.electronDivergenceZUrad, s.waistZM);
        Keywords device;
        device("emin", program_.band.minEv)("emax", program_.band.maxEv)("flag_emittance", 1);
        if (s.kind == SourceKind::BendingMagnet) {
            refuseForShadow4(s.fanMinMrad != -s.fanMaxMrad, "fan_min_mrad");
            device("radius", std::abs(s.radiusM))("magnetic_field", -3.33564095 * s.ringEnergyGev / s.radiusM)(
                "length", std::abs(2 * s.fanMaxMrad * milli * s.radiusM))("ng_e", 100);
        } else {
            device("K_vertical", s.kind == SourceKind::Wiggler && !s.reversesField ? -s.deflection : s.deflection)(
                "period_length", s.periodMm * milli)("number_of_periods", s.periods)(
                "ng_e", program_.band.minEv == program_.band.maxEv ? 1 : 51);
        }
        if (isUndulator)
            device("maxangle", program_.apertureRad)("ng_t", 200)("ng_p", 11)("ng_j", 20)(
                "flag_size", s.hasPhotonSize && s.isBackPropagated ? 2 : 0)("flag_energy_spread", s.energySpread != 0);
        else
            refuseForShadow4(s.elevationMinMrad > -100 || s.elevationMaxMrad < 100, "elevation_min_mrad");
        if (s.kind == SourceKind::Wiggler) {
            refuseForShadow4(s.wigglerField != WigglerField::Sinusoid, "wiggler_field");
            device("magnetic_field_periodic", 1)("ng_j", 501)("shift_x_flag", static_cast<int>(s.placeZero))(
                "shift_x_value", s.placeShiftUm * micro)("shift_betax_flag", static_cast<int>(s.angleZero))(
                "shift_betax_value", s.angleShiftMrad * milli);
        }
        const auto [module, name] =
            s.kind == SourceKind::Undulator ? std::pair<std::string, std::string>("undulator", "S4Undulator")
            : s.kind == SourceKind::Wiggler ? std::pair<std::string, std::string>("wiggler", "S4Wiggler")
                                            : std::pair<std::string, std::string>("bending_magnet", "S4BendingMagnet");
        const std::string stem = "shadow4.sources." + module + ".s4_" + module;
        body_ += "\nelectrons = " + call("shadow4.sources.s4_electron_beam", "S4ElectronBeam", electrons) +
                 "\ndevice = " + call(stem, name, device) + "\nsource = " +
                 call(stem + "_light_source", name + "LightSource",
                      Keywords()
                          .code("electron_beam", "electrons")
                          .code("magnetic_structure", "device")("nrays", rays())("seed", seed())) +
                 '\n';
    }

    /// shadow4 holds all its rays at once, and takes the seed 0 for the clock.
    [[nodiscard]] double rays() const { return static_cast<double>(std::min<std::int64_t>(program_.rays, 99'999)); }
    [[nodiscard]] double seed() const { return static_cast<double>(setup_.source.seed % 99'991 + 1); }

    void addSource() {
        const Source& s = setup_.source;
        refuseForShadow4(s.kind == SourceKind::RayFile || s.kind == SourceKind::UndulatorFile, "source.kind");
        refuseForShadow4(s.acceptance != Acceptance::All, "source.acceptance");
        refuseForShadow4(s.kind == SourceKind::Undulator && s.horizontalDeflection != 0, "k_horizontal");
        if (s.kind == SourceKind::Undulator && s.energySpread != 0 && program_.band.minEv != program_.band.maxEv)
            throw InputError(TEXT("shadow4 has an energy spread only for one photon energy; set source.bandwidth_ev or "
                                  "source.energy_spread to 0"));
        if (hasRingCurrent(s) && s.kind != SourceKind::GaussianUndulator)
            addRingSource(s);
        else
            addGeometric(s.kind == SourceKind::Geometric ? s : asGeometric(s));
        body_ += "beam = source.get_beam()\n";
    }

    std::string boundary(const Region& region) {
        const auto edge = [&](int axis, double side) {
            return formatNumber(region.centreM[axis] + side * region.halfM[axis]);
        };
        if (region.kind == Region::Kind::Everything) return "None";
        return use("syned.beamline.shape", region.kind == Region::Kind::Ellipse ? "Ellipse" : "Rectangle") + '(' +
               edge(0, -1) + ", " + edge(0, 1) + ", " + edge(1, -1) + ", " + edge(1, 1) + ')';
    }

    void addScreen(const Screen& s, const Aperture& aperture, Keywords& optic) {
        refuseForShadow4(s.opening == Opening::Polygons, "opening");
        optic.code("boundary_shape", boundary(aperture.region))("i_stop", s.blocks && s.opening != Opening::Open);
        if (!s.absorbs) return;
        optic("thick", aperture.thicknessM);
        if (s.material.formula.empty())
            optic("i_abs", 1).text("file_abs", relative(s.material.file));
        else
            optic("i_abs", 2).text("material", s.material.formula)("density", densityGCm3Of(s.material));
    }

    void addCoating(const Coating& c, Keywords& optic) const {
        refuseForShadow4(c.kind != CoatingKind::None && c.averaged, "averaged");
        refuseForShadow4(c.kind == CoatingKind::AngleTable || c.kind == CoatingKind::EnergyTable, "coating");
        if (c.kind == CoatingKind::MultilayerFile) {
            optic("f_refl", 0).text("file_refl", relative(c.multilayerFile));
        } else if (c.kind == CoatingKind::Multilayer) {
            refuseForShadow4(c.grading != std::array<double, 3>{}, "grading_per_m1");
            optic("f_refl", 4)
                .text("structure", '[' + c.upper.formula + ',' + c.lower.formula + "]x" + std::to_string(c.pairs) +
                                       '+' + c.substrate.formula)("period", 10 * c.periodNm)("Gamma", c.lowerShare)(
                    "density_O", densityGCm3Of(c.upper))("density_E", densityGCm3Of(c.lower))(
                    "density_S", densityGCm3Of(c.substrate))("roughness_E", 10 * c.roughnessNm)(
                    "roughness_O", 10 * (c.ownUpperRoughness ? c.upperRoughnessNm : c.roughnessNm));
        } else if (c.kind != CoatingKind::None) {
            optic("f_reflec", 1)("coating_roughness", 10 * c.surfaceRoughnessNm);
            if (c.kind == CoatingKind::Constants)
                optic("f_refl", 1)
                    .code("refraction_index",
                          "complex(1 - " + formatNumber(c.delta) + ", " + formatNumber(c.beta) + ')');
            else if (c.material.formula.empty())
                optic("f_refl", 0).text("file_refl", relative(c.material.file));
            else
                optic("f_refl", 5)
                    .text("coating_material", c.material.formula)("coating_density", densityGCm3Of(c.material));
        }
    }

    static void addRuling(const Grating& grating, const Grooves& grooves, Keywords& optic) {
        const Ruling& r = grating.ruling;
        refuseForShadow4(grating.coating.kind != CoatingKind::None, "coating");
        refuseForShadow4(r.grooves == GrooveProfile::Typed && r.efficiency != 1, "efficiency");
        refuseForShadow4(r.kind > RulingKind::Varied ||
                             (r.kind == RulingKind::EvenOnSurface && grating.figure.shape != Shape::Plane),
                         "ruling");
        refuseForShadow4(r.kind == RulingKind::Varied && !r.signedTerms, "signed_terms");
        optic("order", r.order)("f_ruling", 1)("ruling", grooves.density[0])("ruling_coeff_linear", grooves.density[1])(
            "ruling_coeff_quadratic",
            grooves.density[2])("ruling_coeff_cubic", grooves.density[3])("ruling_coeff_quartic", grooves.density[4]);
    }

    void addCrystal(const Crystal& c, Keywords& optic) const {
        refuseForShadow4(c.laue, "laue");
        refuseForShadow4(c.mosaicDeg > 0, "mosaic_fwhm_deg");
        optic("is_thick", 1)("asymmetry_angle", c.asymmetryDeg * radPerDeg)("f_bragg_a", c.asymmetryDeg != 0)(
            "f_central", c.tuned)("phot_cent", c.energyEv);
        if (c.reflection.empty()) {
            optic("material_constants_library_flag", readStart(c.file, 1).starts_with('#') ? 3 : 2)
                .text("file_refl", relative(c.file))
                .text("material", "Si");
            return;
        }
        refuseForShadow4(c.temperatureFactor != 1, "temperature_factor");
        const auto [name, miller] = partsOfReflection(c.reflection);
        optic.text("material", name)("miller_index_h", miller[0])("miller_index_k", miller[1])("miller_index_l",
                                                                                               miller[2]);
    }

    /// The choice counts the object's side as 1 and the image's as 2, and adds 3 for xraylib.
    void addFillings(const Refractor& r, Keywords& optic) const {
        const bool hasFiles = !r.before.material.file.empty() || !r.after.material.file.empty();
        int choice = 0;
        for (const auto& [filling, side, word, bit] :
             {std::tuple(&r.before, "obj", "object", 1), {&r.after, "ima", "image", 2}}) {
            const Material& m = filling->material;
            refuseForShadow4(hasFiles && !m.formula.empty(), "before_material_file");
            choice += m.isGiven() ? bit : 0;
            if (!m.isGiven())
                optic(std::string("r_ind_") + side, filling->index)(std::string("r_attenuation_") + side,
                                                                    filling->attenuationPerCm / centi);
            else if (hasFiles)
                optic.text(std::string("file_r_ind_") + side, relative(m.file));
            else
                optic.text(std::string("material_") + word, m.formula)(std::string("density_") + word,
                                                                       densityGCm3Of(m));
        }
        optic("f_r_ind", choice == 0 || hasFiles ? choice : choice + 3);
    }

    /// shadow4 adds the figure to the map at the map's own nodes, so a profile is spread over the outline. A bender's
    /// cubic term goes into the map as well.
    std::string mesh(const Element& part) {
        const auto& outline = part.get<Outline>();
        const auto& figure = part.get<Figure>();
        const HeightKind kind = part.get<HeightErrors>().kind;
        refuseForShadow4(kind == HeightKind::Ripple, "heights");
        const auto spread = [&](double centreMm, double sizeMm, int count) {
            refuseForShadow4(outline.shape == OutlineShape::Unlimited, "outline");
            std::vector<double> nodes(count);
            for (int i = 0; i < count; ++i) nodes[i] = (centreMm + sizeMm * (i / (count - 1.0) - 0.5)) * milli;
            return nodes;
        };
        HeightMap map = kind == HeightKind::None ? extrudedProfile(spread(outline.centreYMm, outline.lengthMm, 101),
                                                                   std::vector<double>(101), 10)
                                                 : workshop_.heightMap(part);
        const std::size_t count = map.y.size();
        if (map.x.size() == 4 && std::equal(map.heights.begin() + static_cast<std::ptrdiff_t>(count), map.heights.end(),
                                            map.heights.begin())) {
            map.x = map.x.back() >= 10 ? spread(outline.centreXMm, outline.widthMm, 21) : map.x;
            map.heights.resize(count);
        }
        const double cube = figure.shape != Shape::Bent ? 0
                                                        : (figure.downstreamMomentNM - figure.upstreamMomentNM) /
                                                              (6 * figure.stiffnessNM2 * figure.benderLengthMm * milli);
        for (std::size_t i = 0; i < map.heights.size(); ++i) map.heights[i] += cube * std::pow(map.y[i % count], 3);
        imports_.insert("import numpy");
        body_ += "x = numpy.array(" + pythonList(map.x) + ")\ny = numpy.array(" + pythonList(map.y) +
                 ")\nz = numpy.resize(" + pythonList(map.heights) + ", (x.size, y.size))\n";
        return "xx=x, yy=y, zz=z.T";
    }

    /// Returns the module and the class of the optic, which it has defined.
    std::pair<std::string, std::string> addSurface(const Stage& stage, Keywords& optic) {
        const Element& part = stage.part;
        const Surface& surface = program_.steps[stage.surfaceStep].surface;
        const auto& figure = part.get<Figure>();
        refuseForShadow4(figure.shape == Shape::Polynomial || figure.shape == Shape::Codling, "shape");
        refuseForShadow4(part.get<Outline>().shape == OutlineShape::Ring, "outline");
        const bool isToroid = figure.shape == Shape::Toroid;
        const bool hasLayers = surface.reflectivity == Surface::Reflectivity::Multilayer;
        const std::string role = part.find<Grating>()     ? "Grating"
                                 : part.find<Crystal>()   ? "Crystal"
                                 : part.find<Refractor>() ? "Interface"
                                 : hasLayers              ? "Multilayer"
                                                          : "Mirror";
        refuseForShadow4(isToroid && role == "Interface", "shape");
        optic.code("boundary_shape", boundary(surface.outline));
        if (isToroid)
            optic("maj_radius", std::abs(surface.shape.axisZM))("min_radius", std::abs(surface.shape.tubeM))(
                "f_torus", static_cast<int>(figure.torusPole));
        else
            optic.code("conic_coefficients", pythonList(surface.shape.conic));
        if (const auto* mirror = part.find<Mirror>()) addCoating(mirror->coating, optic);
        if (const auto* grating = part.find<Grating>()) addRuling(*grating, surface.grooves, optic);
        refuseForShadow4(part.find<Crystal>() && part.get<Crystal>().isStrained && figure.shape != Shape::Plane,
                         "strained");
        if (const auto* crystal = part.find<Crystal>()) addCrystal(*crystal, optic);
        if (const auto* refractor = part.find<Refractor>()) addFillings(*refractor, optic);
        const std::string lower = toLower(role);
        const std::string stem =
            "shadow4.beamline.optical_elements." + (role == "Interface" ? "refractor" : lower) + "s.s4_";
        const std::string module = stem + (isToroid ? "toroid_" : "conic_") + lower;
        const std::string name = (isToroid ? "S4Toroid" : "S4Conic") + role;
        body_ += "optic = " + call(module, name, optic) + '\n';
        if (part.get<HeightErrors>().kind == HeightKind::None && figure.shape != Shape::Bent) return {module, name};

        refuseForShadow4(role != "Mirror" && role != "Multilayer", "heights");
        const std::string arrays = mesh(part);
        body_ += "optic = " + use(stem + "additional_numerical_mesh_" + lower, "S4AdditionalNumericalMesh" + role) +
                 "(ideal_" + lower + "=optic, numerical_mesh_" + lower + '=' +
                 use(stem + "numerical_mesh_" + lower, "S4NumericalMesh" + role) + '(' + arrays + "))\n";
        return {stem + "additional_numerical_mesh_" + lower, "S4AdditionalNumericalMesh" + role};
    }

    void trace(const std::pair<std::string, std::string>& kind, const Keywords& place, const Movement& m = {}) {
        Keywords element;
        element.code("optical_element", "optic")
            .code("coordinates", call("syned.beamline.element_coordinates", "ElementCoordinates", place))
            .code("input_beam", "beam");
        if (m != Movement{})
            element.code("movements",
                         call("shadow4.beamline.s4_beamline_element_movements", "S4BeamlineElementMovements",
                              Keywords()("f_move", 1)("offset_x", m.xUm * micro)("offset_y", m.yUm * micro)(
                                  "offset_z", m.zUm * micro)("rotation_x", m.pitchUrad * micro)(
                                  "rotation_y", m.rollUrad * micro)("rotation_z", m.yawUrad * micro)));
        body_ += "beam, footprint = " + call(kind.first, kind.second + "Element", element) + ".trace_beam()\n";
        // shadow4 chooses the side of a closed figure by the mean place of all rays, which lost ones spoil.
        body_ += "beam.clean_lost_rays()\n";
    }

    std::pair<std::string, std::string> define(const std::string& module, const std::string& name,
                                               const Keywords& optic) {
        body_ += "optic = " + call("shadow4.beamline.optical_elements." + module, name, optic) + '\n';
        return {"shadow4.beamline.optical_elements." + module, name};
    }

    void addStage(const Stage& stage, const std::string& title) {
        const Element& part = stage.part;
        const auto* slit = part.find<Screen>();
        const auto* lens = part.find<IdealLens>();
        refuseForShadow4(part.screens.size() > (slit ? 1 : 0), "screens");
        refuseForShadow4(part.imageSlit.active, "image_slit");
        refuseForShadow4(part.beamShift.active, "beam_shift");
        refuseForShadow4(part.azimuthDeg != 0, "azimuth_deg");
        const auto place = [](double p, double q, double in, double out, double turnDeg) {
            return Keywords()("p", p)("q", q)("angle_radial", in)("angle_radial_out", out)("angle_azimuthal",
                                                                                           turnDeg * radPerDeg);
        };
        body_ += '\n';
        double turnDeg = part.orientationDeg;
        if ((slit || lens) && turnDeg != 0) // These two have no orientation there.
            trace(define("ideal_elements.s4_empty", "S4Empty", {}), place(0, 0, 0, pi, std::exchange(turnDeg, 0)));
        Keywords optic;
        optic.text("name", title);
        if (slit) addScreen(*slit, program_.steps[stage.screenSteps[0]].aperture, optic);
        if (lens) optic("focal_x", lens->focalXM)("focal_y", lens->focalZM);
        const auto kind = slit                    ? define("absorbers.s4_screen", "S4Screen", optic)
                          : lens                  ? define("ideal_elements.s4_ideal_lens", "S4IdealLens", optic)
                          : stage.surfaceStep < 0 ? define("ideal_elements.s4_empty", "S4Empty", optic)
                                                  : addSurface(stage, optic);
        trace(kind, place(part.distanceM, part.imageDistanceM, stage.incidenceRad, stage.exitRad, turnDeg),
              stage.surfaceStep < 0 ? Movement() : part.movement);
    }

    const Setup& setup_;
    std::filesystem::path folder_;
    Program program_;
    Workshop workshop_;
    std::set<std::string> imports_;
    std::string body_;
};

} // namespace

std::string shadow4Script(const Setup& setup, const std::filesystem::path& folder) {
    return ScriptWriter(setup, folder).run();
}

} // namespace skybeam::beamline
