// shadow4's nodes, the surfaces that workspaces make, and laying a beamline out.
#include "oasys_support.h"

#include "compute/beamline/formats/height_map.h"
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/methods/export/shadow4_script.h"
#include "compute/beamline/methods/optics/focusing.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/methods/trace/survey.h"
#include "compute/beamline/methods/workshop/workshop.h"
#include "compute/beamline/model/branches.h"
#include "compute/beamline/model/places.h"
#include "compute/core/files.h"

#include <hdf5.h>

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

Node shadow4Node(const std::string& kind, const std::string& settings) {
    return {(kind.ends_with("Point") ? "shadow4.widgets.scanning." : "shadow4.widgets.optics.") + kind, kind, settings};
}

HeightMap mapOf(const Element& element) {
    const Setup setup;
    Program program;
    return Workshop(setup, program).heightMap(element);
}

std::string placesOf(const Setup& setup) {
    std::string text;
    const std::vector<double> positionsM = positionsOf(setup.elements);
    for (std::size_t i = 0; i < setup.elements.size(); ++i)
        text += setup.elements[i].name + formatNumber(positionsM[i], 9) + ' ';
    return text + formatNumber(positionsM.back(), 9);
}

Element shaped(Shape shape, double orientationDeg = 0) {
    return {.optic = Mirror{.figure = {.shape = shape}}, .orientationDeg = orientationDeg};
}

/// A source of 30 by 5 µm, and a sample at 60 m.
Setup bareBench() {
    return {.source = {.rays = 20'000, .divergenceXUrad = 5, .divergenceZUrad = 5},
            .elements = {{.name = "Sample", .optic = Empty{}, .distanceM = 60}}};
}

} // namespace

class BenchTest : public QObject {
    Q_OBJECT

private slots:
    /// The numbers are those of shadow4 0.1.93 under the widgets of OASYS1-shadow4 0.0.88: the effective count of rays,
    /// the intensity for each ray, the rms of x and z in µm and of their angles in µrad, and the means of x and z.
    void shadow4NodesGiveShadow4sBeam_data() {
        QTest::addColumn<std::vector<Node>>("nodes");
        QTest::addColumn<std::vector<double>>("theirs");
        const auto add = [](const char* name, const std::vector<Node>& nodes, const std::vector<double>& theirs) {
            QTest::newRow(name) << nodes << theirs;
        };
        const Node source = shadow4Node(
            "OWGeometrical", "'number_of_rays': 1, 'spatial_type': 3, 'gauss_sigma_x': 3e-5, 'gauss_sigma_z': 5e-6, "
                             "'angular_distribution': 2, 'horizontal_sigma_x': 2e-5, 'vertical_sigma_z': 1e-5, "
                             "'photon_energy_distribution': 2, 'uniform_minimum': 9998, 'uniform_maximum': 10002");
        const std::string place = "'source_plane_distance': 30, 'image_plane_distance': 10, 'angles_respect_to': 1, "
                                  "'incidence_angle_mrad': 4, ";
        add("sagittal cylinder",
            {source, shadow4Node("OWMirror", place + "'is_cylinder': 1, 'surface_shape_type': 1, "
                                                     "'cylinder_orientation': 1, 'oe_orientation_angle': 1")},
            {6e+04, 1, 6.197, 799.8, 29.94, 19.98, -0.0264, -1.6});
        add("typed parabola",
            {source, shadow4Node("OWMirror",
                                 place + "'surface_shape_type': 4, 'surface_shape_parameters': 1, 'focus_location': 1, "
                                         "'paraboloid_parameter': 0.00096, 'angle_of_majax_and_pole': 30")},
            {6e+04, 1, 599.8, 299.4, 0.9982, 0.1675, -1.58, -1.25});
        add("typed ellipse",
            {source,
             shadow4Node(
                 "OWMirror",
                 place + "'surface_shape_type': 2, 'surface_shape_parameters': 1, 'ellipse_hyperbola_semi_major_axis': "
                         "20, 'ellipse_hyperbola_semi_minor_axis': 0.069282, 'angle_of_majax_and_pole': 30")},
            {6e+04, 1, 9.981, 1.686, 60.08, 29.95, -0.0408, -0.0163});
        add("hyperbola",
            {source, shadow4Node("OWMirror",
                                 place + "'is_cylinder': 1, 'surface_shape_type': 3, 'focii_and_continuation_plane': "
                                         "1, 'object_side_focal_distance': 30, 'image_side_focal_distance': 12")},
            {6e+04, 1, 799.8, 548.9, 19.98, 24.95, -2.1, -3.32});
        add("convex sphere",
            {source, shadow4Node("OWMirror", place + "'surface_shape_type': 1, 'surface_curvature': 1")},
            {6e+04, 1, 799.9, 798.4, 19.98, 49.9, -2.1, -6.81});
        // The intensity is shadow4's without its Debye-Waller factor, 0.691, and with that of Névot and Croce, 0.984.
        add("moved, rough mirror",
            {source,
             shadow4Node("OWMirror",
                         place + "'is_infinite': 0, 'oe_shape': 1, 'dim_x_plus': 0.001, 'dim_x_minus': 0.0005, "
                                 "'dim_y_plus': 0.1, 'dim_y_minus': 0.05, 'oe_movement': 1, 'oe_movement_rotation_x': "
                                 "0.001, 'oe_movement_rotation_y': 0.1, 'reflectivity_flag': 1, 'reflectivity_source': "
                                 "5, 'coating_material': 'Rh', 'coating_density': 12.41, 'coating_roughness': 15")},
            {2.499e+04, 0.2654 / 0.691 * 0.984, 454.4, 190.3, 11.38, 4.757, 88.9, -450});
        add("multilayer",
            {source,
             shadow4Node("OWMultilayer",
                         place + "'incidence_angle_mrad': 13.6, 'reflection_angle_mrad': 13.6, 'reflectivity_source': "
                                 "4, 'structure': '[C,Pt]x30+Si', 'period': 50, 'Gamma': 0.4")},
            {1.2e+04, 0.7915, 798.3, 397.3, 19.94, 9.93, 0.8, 0.55});
        add("varied grating",
            {source,
             shadow4Node("OWGrating", place + "'incidence_angle_mrad': 10, 'reflection_angle_mrad': 17.273, 'ruling': "
                                              "800000.0, 'ruling_coeff_linear': 20000.0, 'order': -1, 'f_ruling': 1")},
            {6e+04, 1, 799.8, 532, 19.98, 1.621, -2.1, 2.56});
        add("even grating",
            {source,
             shadow4Node("OWGrating", place + "'incidence_angle_mrad': 10, 'reflection_angle_mrad': 17.273, 'ruling': "
                                              "800000.0, 'ruling_coeff_linear': 20000.0, 'order': -1, 'f_ruling': 0")},
            {6e+04, 1, 799.8, 574.9, 19.98, 5.813, -2.1, 2.3});
        add("asymmetric crystal",
            {source,
             shadow4Node(
                 "OWCrystal",
                 place + "'user_defined_crystal': 32, 'user_defined_h': 1, 'user_defined_k': 1, 'user_defined_l': 1, "
                         "'crystal_auto_setting': 1, 'photon_energy': 10000, 'asymmetric_cut': 1, 'planes_angle': 5")},
            {4055, 0.2582, 791.8, 261.3, 19.78, 17.3, -2.07, -1.75});
        add("filter and ideal lens",
            {source,
             shadow4Node("OWScreenSlits",
                         place + "'aperturing': 1, 'aperture_shape': 1, 'slit_width_xaxis': 0.001, "
                                 "'slit_height_zaxis': 0.0005, 'slit_center_xaxis': 0.0002, 'absorption': 2, "
                                 "'thickness': 5e-05, 'material': 'Al', 'density': 2.7"),
             shadow4Node(
                 "OWIdealLens",
                 place + "'ideal_lens_type': 1, 'focal_p_x': 70, 'focal_q_x': 10, 'focal_p_z': 70, 'focal_q_z': 20")},
            {1.692e+04, 0.198, 4.248, 141.4, 56.39, 14.14, -0.102, -0.0514});
        add("moved beam",
            {source, shadow4Node("OWBeamMovement", "'apply_flag': 1, 'translation_x': 0.0001, 'rotation_x': 1e-05, "
                                                   "'rotation_y': 0.3, 'rotation_z': 2e-05")},
            {6e+04, 1, 28.65, 10.06, 19.33, 11.19, 95.6, -29.6});
        add("energy spread",
            {shadow4Node("OWUndulatorGaussian",
                         "'electron_energy_in_GeV': 6, 'ring_current': 0.2, 'type_of_properties': 2, "
                         "'electron_beam_emittance_h': 1.3e-10, 'electron_beam_beta_h': 7, 'electron_beam_alpha_h': "
                         "0.5, 'electron_beam_emittance_v': 5e-12, 'electron_beam_beta_v': 2.7, "
                         "'electron_energy_spread': 0.001, 'flag_energy_spread': 1, 'harmonic_number': 5, "
                         "'period_length': 0.02, 'undulator_length': 2, 'energy': 30000, 'number_of_rays': 1")},
            {6e+04, 1, 30.19, 4.253, 7.166, 5.474, 0.124, -0.0135});
        add("bending magnet",
            {shadow4Node(
                 "OWBendingMagnet",
                 "'electron_energy_in_GeV': 6, 'ring_current': 0.2, 'type_of_properties': 0, 'moment_xx': 2.5e-09, "
                 "'moment_xxp': -5e-10, 'moment_xpxp': 2e-10, 'moment_yy': 1e-10, 'moment_ypyp': 1e-12, "
                 "'magnetic_field': 0.85, 'divergence': 0.0001, 'emin': 10000, 'emax': 10010, 'number_of_rays': 1"),
             shadow4Node("OWScreenSlits", "'source_plane_distance': 1, 'image_plane_distance': 0")},
            {1.2e+04, 1, 84.58, 67.47, 74.89, 66.68, 0.0156, 0.0699});
        add("wiggler",
            {shadow4Node("OWWiggler", "'electron_energy_in_GeV': 6, 'ring_current': 0.2, 'type_of_properties': 3, "
                                      "'magnetic_field_source': 0, 'k_value': 20, 'id_period': 0.15, "
                                      "'number_of_periods': 3, 'e_min': 20000, 'e_max': 20000, 'number_of_rays': 1")},
            {1.2e+04, 1, 34.68, 0, 889.3, 57.38, 40.8, 0});
    }
    void shadow4NodesGiveShadow4sBeam() {
        QFETCH(std::vector<Node>, nodes);
        QFETCH(std::vector<double>, theirs);
        Setup setup = openLine(nodes);
        setup.source.rays = 30'000;
        const BeamStatistics beam = beamOf(setup);
        const double error = 4 * std::sqrt(1 / theirs[0] + 1 / beam.effectiveRays);
        CHECK_NEAR(beam.intensityPerRay / theirs[1], 1, error);
        const std::array ours{beam.xM, beam.zM, beam.xRad, beam.zRad};
        for (std::size_t i = 0; i < 4; ++i)
            CHECK_NEAR(ours[i].sigma / micro, theirs[2 + i], error * theirs[2 + i] + 1e-9);
        for (std::size_t i = 0; i < 2; ++i)
            CHECK_NEAR(ours[i].mean / micro, theirs[6 + i], error * theirs[2 + i] + 1e-9);
    }

    void shadow4SettingsThatAreNotModelledAreRefusedByName() {
        for (const auto& [kind, settings, name] :
             {std::tuple("OWCrystal", "'is_thick': 0", "is_thick = 0"),
              {"OWMirror", "'reflectivity_flag': 1, 'reflectivity_source': 4", "reflectivity_source = 4"},
              {"OWLens", "'has_finite_diameter': 3", "has_finite_diameter = 3"},
              {"OWLens", "'flag_add_mesh_surface_exit': 1", "flag_add_mesh_surface_exit"},
              {"OWIdealFZP", "", "OWIdealFZP"}})
            CHECK_CONTAINS(refusalOf([&] { openLine({pencil(), shadow4Node(kind, settings)}); }), name);
    }

    void scanningLoopsBecomeTheScanOrAreNamedWithTheirSweep() {
        const auto loop = [](const std::string& settings) { return shadow4Node("ScanVariableLoopPoint", settings); };
        std::string text = workspaceOf(
            {pencil(), shadow4Node("OWScreenSlits", "'aperturing': 1, 'slit_width_xaxis': 1, 'slit_height_zaxis': 1"),
             loop("'variable_name': 'slit_width_xaxis', 'variable_value_from': 0.002, 'variable_value_to': 0.0002, "
                  "'number_of_new_objects': 5"),
             loop(
                 "'variable_name': 'slit_height_zaxis', 'kind_of_loop': 1, 'list_of_values': ['1e-3', '2e-3', '5e-3']"),
             loop("'variable_name': 'nothing', 'number_of_new_objects': 5")},
            {{0, 1}});
        for (const char* id : {"2", "3", "4"})
            text.insert(text.find("</links>"),
                        std::string("<link sink_node_id='1' sink_channel='Trigger' source_node_id='") + id + "'/>");
        const Scratch scratch;
        std::string warnings;
        const Scan scan = openSetup(scratch.write("w.ows", text), {}, jobThatNotes(warnings)).scan;
        QCOMPARE(scan.parameter, "element1.opening_width_um");
        CHECK_NEAR(scan.from, 2000, 1e-9);
        CHECK_NEAR(scan.to, 200, 1e-9);
        QCOMPARE(scan.points, 6);
        CHECK_CONTAINS(warnings, "--sweep element1.opening_height_um=1000,2000,5000");
        CHECK_CONTAINS(warnings, "are not run: ScanVariableLoopPoint");
    }

    void aMosaicCrystalKeepsItsSpreadAndShadow4sCurvedOneIsStrained() {
        const OasysNode mosaic{"PlaneCrystal",
                               {},
                               LengthUnit::Centimetre,
                               decodeLiteral("{'mosaic_crystal': 1, 'angle_spread_FWHM': 0.2, 'thickness': 0.1}")};
        QCOMPARE(oasysElements(mosaic)[0].get<Crystal>().mosaicDeg, 0.2);
        CHECK_NEAR(oasysElements(mosaic)[0].get<Crystal>().thicknessMm, 1, 1e-12);
        QVERIFY(oasysElements({"shadow4.OWCrystal"})[0].get<Crystal>().isStrained);
    }

    void xoppysNodesAreABranchBehindThoseOfShadow() {
        const Node undulator{"xoppy.widgets.source.OWundulator_spectrum", "U",
                             "'ELECTRONENERGY': 6, 'ELECTRONCURRENT': 0.2, 'ELECTRONENERGYSPREAD': 0.001, 'KV': 1, "
                             "'ELECTRONBEAMSIZEH': 3e-5, 'USEEMITTANCES': 1, 'PERIODID': 0.02, 'NPERIODS': 100.0, "
                             "'DISTANCE': 30, 'GAPH': 0.002, 'GAPV': 0.001, 'PHOTONENERGYMIN': 30000, "
                             "'PHOTONENERGYMAX': 36000, 'PHOTONENERGYPOINTS': 50"};
        const Node power{"xoppy.widgets.optics.OWxpower", "P",
                         "'NELEMENTS': 1, 'EL1_FOR': 'Be', 'EL1_THI': 0.5, 'EL1_DEN': '?', 'EL2_FOR': 'Rh', "
                         "'EL2_FLAG': 1, 'EL2_ANG': 2, 'EL2_ROU': 3, 'EL2_DEN': '11.5'"};
        std::string text = workspaceOf({undulator, power, pencil()}, {{0, 1}});
        text.replace(text.find("'Beam'"), 6, "'xoppy_data'");
        const Scratch scratch;
        const auto path = scratch.write("w.ows", text);
        QCOMPARE(openSetup(path).branches, (std::vector<std::string>{"S", "XOPPY: P"}));
        QCOMPARE(openSetup(path).branch, "S");
        const Setup setup = openSetup(path, {"input.branch=2"});
        CHECK_NEAR(setup.source.energyEv, 3 * 949.634 * 36 / (2 * 1.5), 0.1);
        QCOMPARE(setup.source.energySpread, 0.001);
        QCOMPARE(setup.spectrum.toEv, 36'000.0);
        QCOMPARE(placesOf(setup), "30 Be31 Rh32 32");
        QCOMPARE(setup.elements[0].get<Screen>().widthUm, 2000.0);
        QCOMPARE(setup.elements[1].get<Screen>().thicknessUm, 500.0);
        QCOMPARE(setup.elements[2].get<Coating>().material, (Material{"Rh", 11.5}));
        CHECK_NEAR(setup.elements[2].get<Coating>().surfaceRoughnessNm, 0.3, 1e-12);
    }

    void theFirstElementsFileSourceNamesTheRays() {
        const Scratch scratch;
        scratch.write("start.00", "NPOINT = 10\nPH1 = 8000\nF_PHOT = 0\n");
        const auto start = scratch.write("start.01", "FMIRR = 5\nFILE_SOURCE = /elsewhere/begin.dat\n");
        QCOMPARE(openSetup(start).source.kind, SourceKind::Geometric);
        scratch.write("start.01", "FMIRR = 5\nFILE_SOURCE = /elsewhere/star.07\n");
        CHECK_CONTAINS(refusalOf([&] { openSetup(start); }), "start.01:2: FILE_SOURCE names the rays");
        const auto rays = scratch.write("star.07", "");
        QCOMPARE(readSystem(start, "", LengthUnit::Centimetre, {}).source.file, rays);
    }

    void theTwoGenerationsOfOasysNumberTheirCrystalsDifferently() {
        const auto reflection = [](const std::string& settings) {
            const std::string indices = "'user_defined_h': 1, 'user_defined_k': 1, 'user_defined_l': 1, ";
            return oasysElements(
                       {"shadow4.OWCrystal", {}, LengthUnit::Metre, decodeLiteral('{' + indices + settings + '}')})[0]
                .get<Crystal>()
                .reflection;
        };
        QCOMPARE(reflection("'user_defined_crystal': 12"), "Ge 1 1 1");
        QCOMPARE(reflection("'user_defined_crystal': 3, 'DABAX_F0_FILE_INDEX': 0"), "Ge 1 1 1");
    }

    /// shadow4 measures from the first apex and from the last, and leaves the piling thickness between two lenses.
    void shadow4sLensesStandWhereItPutsThem() {
        const Program program = compile(openLine(
            {pencil(),
             shadow4Node("OWCRL",
                         "'source_plane_distance': 30, 'image_plane_distance': 2, 'n_lens': 3, 'piling_thickness': 2, "
                         "'interthickness': 50, 'surface_shape': 2, 'radius': 100, 'refraction_index': 0.999997")}));
        CHECK_NEAR(program.stages[0].poleToLab.shiftM.y, 30, 1e-12);
        CHECK_NEAR(program.stages[2].poleToLab.shiftM.y, 30.00205, 1e-12);
        CHECK_NEAR(program.stages.back().imageToLab.shiftM.y, 32.00415, 1e-12);
    }

    /// The heights are those of simulate_profile_2D in srxraylib, which OASYS's simulators call.
    void aSeedGivesTheSurfaceThatOasysSimulates() {
        const auto simulated = [](const std::string& settings) {
            const std::string grid = "'dimension_y': 200, 'step_y': 2, 'montecarlo_seed_y': 8788, 'dimension_x': 20, "
                                     "'step_x': 1, 'montecarlo_seed_x': 7, ";
            return mapOf(openLine({pencil(),
                                   {"optical_elements.PlaneMirror", "M",
                                    "'incidence_angle_deg': 89, 'modified_surface': 1, 'ms_type_of_defect': 2"},
                                   {"preprocessor.OWheight_profile_simulator", "H", grid + settings}})
                             .elements[0]);
        };
        const HeightMap fractal = simulated("'kind_of_profile_y': 0, 'kind_of_profile_x': 0, 'error_type_y': 1, "
                                            "'rms_y': 0.3, 'rms_x': 2, 'power_law_exponent_beta_y': 2.5");
        CHECK_NEAR(fractal.heights[3 * 101 + 17], -7.95036801e-9, 1e-15);
        CHECK_NEAR(fractal.heights[12 * 101 + 80], -3.32987860e-9, 1e-15);
        const HeightMap gaussian =
            simulated("'kind_of_profile_y': 1, 'kind_of_profile_x': 1, 'rms_y': 3, 'error_type_x': 1, 'rms_x': 1, "
                      "'correlation_length_y': 30, 'correlation_length_x': 5");
        CHECK_NEAR(gaussian.heights[3 * 101 + 17], -1.99297255e-9, 1e-15);
        CHECK_NEAR(gaussian.heights[12 * 101 + 80], 6.75374612e-9, 1e-15);
    }

    /// The slopes of a sphere of 100 m, and a cosine of 5 nm with 20 periods.
    void aDabamProfileTakesItsUnitsFromItsMetadataAndLosesItsFigure() {
        const Scratch scratch;
        std::string rows = "a title\n3\n";
        for (int mm = -100; mm <= 100; ++mm)
            rows += std::to_string(mm) + " 0 " +
                    formatNumber(10.0 * mm - 5e-9 * twoPi / 0.01 / micro * std::sin(twoPi * mm / 10)) + '\n';
        const Element mirror{
            .optic = Mirror{.heights = {.kind = HeightKind::Profile, .file = scratch.write("dabam-900.dat", rows)}}};
        CHECK_CONTAINS(refusalOf([&] { mapOf(mirror); }), "dabam-900.txt");
        for (const std::string shape : {"spherical", "elliptical"}) {
            scratch.write("dabam-900.txt", "{\"FILE_FORMAT\": 1, \"FILE_HEADER_LINES\": 2, \"COLUMN_INDEX_ORDINATES\": "
                                           "2, \"X1_FACTOR\": 0.001, \"Y2_FACTOR\": 1e-6, \"SURFACE_SHAPE\": \"" +
                                               shape + "\"}");
            const HeightMap map = mapOf(mirror);
            CHECK_NEAR(map.y.back(), 0.1, 1e-15);
            CHECK_NEAR(map.heights[100] - map.heights[105], 10e-9, 0.4e-9); // Trapezoids lose 3 %.
        }
    }

    /// The heights are those of DABAM's own program, in srxraylib 1.0.71.
    void aDabamProfileLosesNoMoreThanAnEllipse() {
        const Scratch scratch;
        const auto heightsOf = [&](const std::string& metadata, double (*value)(double)) {
            std::string rows;
            for (int mm = -100; mm <= 100; ++mm)
                rows += formatNumber(mm * milli) + ' ' + formatNumber(value(mm * milli)) + '\n';
            scratch.write("dabam-900.txt", R"({"X1_FACTOR": 1, "Y1_FACTOR": 1, )" + metadata + '}');
            const auto file = scratch.write("dabam-900.dat", rows);
            return mapOf({.optic = Mirror{.heights = {.kind = HeightKind::Profile, .file = file}}}).heights;
        };
        // A hyperbola would take nearly all of these slopes.
        const auto bent = heightsOf(R"("FILE_FORMAT": 1, "SURFACE_SHAPE": "elliptical")",
                                    [](double y) { return y * (1e-3 + y * (6e-4 - 5e-3 * y)); });
        CHECK_NEAR(bent[50] - bent[100], 34.76e-9, 1e-9);
        CHECK_NEAR(bent[200] - bent[100], 28.40e-9, 1e-9);
        const auto rippled = heightsOf(R"("FILE_FORMAT": 2, "SURFACE_SHAPE": "spherical")",
                                       [](double y) { return y * y / 200 + 5e-9 * std::cos(twoPi * y / 0.004); });
        CHECK_NEAR(rippled[101] - rippled[100], -2.5e-9, 0.01e-9);
        CHECK_NEAR(rippled[50] - rippled[100], -5.92e-9, 0.05e-9);
    }

    void anHdf5MapIsInMetresWithXFastest() {
        const Scratch scratch;
        const auto path = scratch / "map.h5";
        const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
        H5Gclose(H5Gcreate2(file, "surface_file", H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
        const auto put = [&](const char* name, const std::vector<hsize_t>& shape, const std::vector<double>& values) {
            const hid_t space = H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr);
            const hid_t set = H5Dcreate2(file, name, H5T_IEEE_F64BE, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
            H5Dwrite(set, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
            H5Dclose(set);
            H5Sclose(space);
        };
        const std::vector<double> y{-0.2, -0.1, 0, 0.1, 0.2};
        std::vector<double> z;
        for (const double yM : y) z.insert(z.end(), 4, 2e-6 * yM);
        put("surface_file/X", {4}, {-0.02, -0.01, 0.01, 0.02});
        put("surface_file/Y", {5}, y);
        put("surface_file/Z", {5, 4}, z);
        H5Fclose(file);
        const Element mirror{.optic = Mirror{.heights = {.kind = HeightKind::Map, .file = path, .scale = -1}}};
        CHECK_NEAR(beamOf({.source = pointSource(1), .elements = {mirror}}).zRad.mean, -4e-6, 1e-10);
        scratch.write("map.h5", readBytes(path, 700));
        CHECK_CONTAINS(refusalOf([&] { mapOf(mirror); }), "cut short");
    }

    void aMeasuredReflectivityIsInterpolatedAndHeldAtItsEnds() {
        const Scratch scratch;
        Mirror mirror{.coating = {.kind = CoatingKind::AngleTable,
                                  .tableFile = scratch.write("r.txt", "1 1\n2 0.9\n4 0.5\n6 0.1\n")}};
        for (const auto& [grazingMrad, expected] : {std::pair(3.0, 0.7), {9, 0.1}}) {
            mirror.glancing.grazingMrad = grazingMrad;
            CHECK_NEAR(beamOf({.source = pointSource(0.001), .elements = {{.optic = mirror}}}).intensityPerRay,
                       expected, 1e-5);
        }
    }

    void editsLeaveTheOtherElementsAndTheirFiguresInPlace() {
        Setup setup{.source = {.rays = 2000},
                    .elements = {shaped(Shape::Toroid), placed(ElementKind::Empty, 2, 3)},
                    .branch = "main"};
        setup.elements[0].name = "m";
        setup.elements[0].distanceM = 30;
        setup.elements[0].imageDistanceM = 5;
        setup.elements[1].name = "e";
        addBranch(setup, 1, "side");
        insertElement(setup, 1, {.name = "b", .optic = Empty{}, .distanceM = 7});
        switchBranch(setup, "main");
        const double sizeM = beamOf(setup).zM.sigma;
        const Element open{.name = "s", .optic = Screen{.opening = Opening::Open}};
        QCOMPARE(placeElement(setup, open, 20), 0U);
        QCOMPARE(placeElement(setup, open, 32), 2U);
        QCOMPARE(placesOf(setup), "s20 m30 s32 e37 40");
        QCOMPARE(moveElement(setup, 2, 38.5), 3U);
        QCOMPARE(placesOf(setup), "s20 m30 e37 s38.5 40");
        takeElementAway(setup, 3);
        QCOMPARE(moveElement(setup, 0, 11), 0U);
        QCOMPARE(placesOf(setup), "s11 m30 e37 40");
        CHECK_NEAR(beamOf(setup).zM.sigma / sizeM, 1, 1e-9);
        switchBranch(setup, "side");
        QCOMPARE(placesOf(setup), "s11 m30 b42 42");
    }

    void aTypedPositionHoldsWhateverComesBefore() {
        const Setup setup =
            openSetup(examplePath("beamline-monochromator"), {"element3.position_m=26", "element1.distance_m=15"});
        CHECK_NEAR(setup.elements[2].distanceM, 7, 1e-12);
        CHECK_NEAR(surveyBeamline(setup, 100, {}).elements[2].pathM, 26, 1e-12);
    }

    /// Each image is the source's size times q / p.
    void newElementsImageTheSourceOrTheLastFocus() {
        Setup setup = bareBench();
        addToBench(setup, newElement(ElementKind::Slit), 25);
        addToBench(setup, shaped(Shape::Toroid), 40);
        CHECK_NEAR(beamOf(setup).xM.sigma, 15e-6, 0.3e-6);
        CHECK_NEAR(beamOf(setup).zM.sigma, 2.5e-6, 0.08e-6);

        // A bender makes a secondary source in the horizontal alone, so the KB pair has two objects.
        setup = bareBench();
        focusAt(setup, addToBench(setup, shaped(Shape::Bent, 90), 30), 45);
        addToBench(setup, newElement(ElementKind::KbPair), 58);
        const BeamStatistics beam = beamOf(setup);
        CHECK_NEAR(beam.xM.sigma / (30e-6 * 15 / 30 * 2.15 / 12.85), 1, 0.02);
        CHECK_NEAR(beam.zM.sigma / (5e-6 * 1.85 / 58.15), 1, 0.02);
        QCOMPARE(labelOf(Column::X, bearingOfX(compile(setup))).english(), "x, horizontal");
        setup.elements.resize(1);
        QCOMPARE(labelOf(Column::X, bearingOfX(compile(setup))).english(), "x, vertical");
        CHECK_CONTAINS(refusalOf([&] { focusAt(setup, 0, 29); }), "beyond the element");
    }

    /// Coma makes a circular cylinder's blur grow as the square of the angle, and the second moment removes it.
    void twoMomentsFocusBetterThanOne() {
        Setup setup{.source = pointSource(10), .elements = {shaped(Shape::Bent)}};
        setup.elements[0].distanceM = 30;
        setup.elements[0].imageDistanceM = 2;
        focusAt(setup, 0, 32);
        const double spreadM = spreadOf(raysOf(setup), Column::Z);
        auto& figure = setup.elements[0].edit<Figure>();
        figure.upstreamMomentNM = figure.downstreamMomentNM = (figure.upstreamMomentNM + figure.downstreamMomentNM) / 2;
        CHECK_NEAR(figure.stiffnessNM2 / figure.upstreamMomentNM, 2 * 30 * 2 / 32.0 / std::sin(0.003), 1e-3);
        QCOMPARE_LT(spreadM, 0.1 * spreadOf(raysOf(setup), Column::Z));
    }

    void onePhotonEnergyDrivesTheUndulatorTheCrystalsAndTheLenses() {
        Setup setup = openSetup(examplePath("beamline-new"));
        addToBench(setup, newElement(ElementKind::Monochromator), 30);
        const std::size_t lenses = addToBench(setup, newElement(ElementKind::Lens), 55);
        // Beryllium's delta is 3.41e-6 at 10 keV, and falls as the square of the energy.
        for (const double energyEv : {10'000.0, 25'000.0}) {
            setup.source.energyEv = energyEv;
            settle(setup.source, setup.elements);
            QCOMPARE(setup.elements[1].get<Crystal>().energyEv, energyEv);
            CHECK_NEAR(setup.elements[lenses].get<Lens>().count,
                       1e-4 / (2 * 3.41e-6 * std::pow(1e4 / energyEv, 2)) * (1 / 55.0 + 1 / 5.0), 0.6);
            const double k = setup.source.deflection;
            const double harmonic = energyEv / (949.634 * 36 / (2 * (1 + k * k / 2)));
            CHECK_NEAR(harmonic, energyEv < 2e4 ? 1 : 5, 1e-4);
        }
        CHECK_NEAR(positionsOf(setup.elements).back(), 60, 1e-12);
        setup.source.energyEv = 1000;
        CHECK_CONTAINS(refusalOf([&] { compile(setup); }), "no odd harmonic");
    }

    void theEnvelopeFollowsTheBeamThroughTheLaboratory() {
        Setup setup = bareBench();
        addToBench(setup, shaped(Shape::Plane), 40);
        const Station end = surveyBeamline(setup, 20'000, {}).envelope.back();
        CHECK_NEAR(end.positionM, 60, 1e-9);
        CHECK_NEAR(end.verticalM.mean, 20 * std::sin(0.006), 1e-5);
        CHECK_NEAR(end.horizontalM.sigma, std::hypot(30e-6, 300e-6), 6e-6);
    }

    /// The size of one electron's light is 2.74 √(λL) / 4π, where shadow4's own would be less by √2.
    void aScriptForShadow4KeepsAnUndulatorsSizeAndEnergySpread() {
        Setup setup{
            .source = {.kind = SourceKind::Undulator, .energyEv = 7790, .ringEnergyGev = 3, .electronSigmaZUm = 3}};
        Source& s = setup.source;
        std::tie(s.deflection, s.periodMm, s.periods, s.apertureUrad, s.energySpread) =
            std::tuple(1.8675, 20, 150, 20, 1e-3);
        const std::string script = shadow4Script(setup, ".");
        CHECK_CONTAINS(script, "flag_size=0, flag_energy_spread=1");
        CHECK_CONTAINS(script, "energy_spread=0.001");
        const std::size_t at = script.find("moment_yy=") + 10;
        CHECK_NEAR(std::sqrt(toNumber(script.substr(at, script.find(',', at) - at)).value_or(0)), 5.630e-6, 0.005e-6);
        s.bandwidthEv = 1;
        CHECK_CONTAINS(refusalOf([&] { shadow4Script(setup, "."); }), "energy spread only for one photon energy");
    }

    void aScriptForShadow4KeepsNamesAsTextAndRefusesWhatItLacks() {
        Setup setup = bareBench();
        setup.elements[0].name = "a\")\nb";
        CHECK_CONTAINS(shadow4Script(setup, "."), "S4Empty(name=\"a\\\")\\nb\")");
        setup.elements[0].imageSlit.active = true;
        CHECK_CONTAINS(refusalOf([&] { shadow4Script(setup, "."); }), "image_slit");
    }
};

SKYBEAM_TEST_MAIN(BenchTest)

#include "bench_test.moc"
