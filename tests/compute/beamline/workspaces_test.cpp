// OASYS workspaces, and branches.
#include "oasys_support.h"

#include "compute/beamline/formats/python_data.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/model/branches.h"
#include "compute/core/files.h"

#include <nlohmann/json.hpp>

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

class WorkspacesTest : public QObject {
    Q_OBJECT

private slots:
    void tutorialWorkspacesOpenAlone_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("branch");
        QTest::newRow("beamline") << std::string("tutorial_beamline") << std::string();
        QTest::newRow("lenses") << std::string("tutorial_crl") << std::string("1");
        QTest::newRow("grating") << std::string("tutorial_vls_pgm") << std::string("Plane Grating (1)");
    }
    void tutorialWorkspacesOpenAlone() {
        NEEDS_REFERENCE_FILES();
        QFETCH(std::string, name);
        QFETCH(std::string, branch);
        const Scratch scratch;
        const auto path = scratch.write("w.ows", readBytes(casePath(name) / "workspace.ows"));
        const auto run = readJson(casePath(name) / "expected.json")["large_run"];
        const std::string faults =
            statisticsFaults(openSetup(path, {"input.branch=" + branch, "source.rays=100000"}),
                             run[run.contains("final_without_defects") ? "final_without_defects" : "final"]);
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void workspacesListBranchesAndWhatIsNotRun() {
        const Scratch scratch;
        const auto path = scratch.write(
            "w.ows",
            workspaceOf({{"sources.UndulatorGaussian", "U",
                          "'energy': 9000.0, 'undulator_length': 2, 'number_of_rays': 100, 'sigma_x': 0.03"},
                         {"special_elements.HybridScreen", "Hybrid", ""},
                         {"compound_optical_elements.KB", "KB",
                          "'p': 40000, 'q': 700.0, 'separation': 300, 'grazing_angles_mrad': [3.0, 4.0], 'shape': [1, "
                          "1], 'has_finite_dimensions': [0, 0], 'dimensions': [[20, 250], [20, 150]]"},
                         {"compound_optical_elements.DCM", "DCM",
                          "'p': 30000, 'q': 1000, 'separation': 50, 'photon_energy_ev': 9000, 'reflectivity_file': "
                          "'C:\\\\data\\\\ge.dat', 'savedWidgetGeometry': {'a': None}"},
                         {"preprocessor.OWxsh_bragg", "Bragg",
                          "'DESCRIPTOR': 3, 'H_MILLER_INDEX': 2, 'K_MILLER_INDEX': 2, 'L_MILLER_INDEX': 0, "
                          "'SHADOW_FILE': 'ge.dat'"},
                         {"optical_elements.ZonePlate", "Plate", ""}},
                        {{0, 1}, {1, 2}, {0, 3}, {0, 5}}));
        std::string warnings;
        const System system =
            readSystem(path, "", LengthUnit::Centimetre,
                       JobContext({}, {.warning = [&](const Message& message) { warnings += message.english(); }}));
        QCOMPARE(system.branches, (std::vector<std::string>{"KB", "DCM", "Plate"}));
        CHECK_CONTAINS(warnings, "not supported: Plate");
        CHECK_NEAR(system.source.electronSigmaXUm, 30, 1e-9);
        QCOMPARE(system.elements.size(), 2U);
        CHECK_NEAR(system.elements[1].get<KbPair>().secondLengthMm, 150, 1e-9);
        CHECK_NEAR(system.elements[1].imageDistanceM, 0.7, 1e-12);
        QCOMPARE(openSetup(path).branch, "DCM");
        CHECK_CONTAINS(refusalOf([&] { beamOf(openSetup(path, {"input.branch=KB"})); }),
                       "(Hybrid) asks for the diffraction");
        QCOMPARE_GT(beamOf(openSetup(path, {"input.branch=KB", "element1.enabled=false"})).goodFraction, 0.1);
        QCOMPARE(openSetup(path, {"input.branch=dcm"}).elements[0].get<Crystal>().reflection, "Ge 2 2 0");
        CHECK_CONTAINS(refusalOf([&] { openSetup(path, {"input.branch=3"}); }), "ZonePlate");
        CHECK_CONTAINS(refusalOf([&] { openSetup(path, {"input.branch=x"}); }), "KB, DCM, Plate");
    }

    void whatCannotBeRunStopsTheTraceUntilItIsTakenOut() {
        const Scratch scratch;
        const Node screen{"special_elements.EmptyElement", "E", "'reflection_angle_deg': 180"};
        const auto path =
            scratch.write("w.ows", workspaceOf({pencil(), screen, {"tools.OWPythonScript", "Script", ""}, screen},
                                               {{0, 1}, {1, 2}, {2, 3}}));
        QCOMPARE(openSetup(path).elements.size(), 1U); // The rays up to the script are a branch of their own.
        CHECK_CONTAINS(refusalOf([&] { openSetup(path, {"input.branch=1"}); }), "stands for OWPythonScript");
        QCOMPARE(openSetup(path, {"input.branch=1", "element2.enabled=false"}).elements.size(), 3U);
        Node source = pencil();
        source.settings += ", 'optimize_source': 2, 'optimize_file_name': 'slit.dat'";
        CHECK_CONTAINS(refusalOf([&] { openLine({source}); }), "optimize_source = 2 (slit.dat)");
    }

    void aMissingFileNamesWhereItComesFrom() {
        const Scratch scratch;
        const auto messagesOf = [&](const std::vector<Node>& nodes, const std::vector<std::pair<int, int>>& links) {
            std::string warnings;
            const auto path = scratch.write("w.ows", workspaceOf(nodes, links));
            const std::string refusal = refusalOf([&] { openSetup(path, {}, jobThatNotes(warnings)); });
            return warnings + refusal;
        };
        const Node mirror{"optical_elements.PlaneMirror", "M",
                          "'incidence_angle_deg': 89, 'modified_surface': 1, 'ms_type_of_defect': 2, "
                          "'ms_defect_file_name': '/home/m.dat'"};
        CHECK_CONTAINS(
            messagesOf({pencil(), mirror, {"preprocessor.OWxsh_waviness", "Waves", "'waviness_file_name': 'm.dat'"}},
                       {{0, 1}}),
            "m.dat comes from the node 'Waves', which is not run");
        CHECK_CONTAINS(
            messagesOf({pencil(),
                        mirror,
                        {"preprocessor.OWdabam_height_profile", "D", "'entry_number': 6, 'dimension_x': 10"}},
                       {{0, 1}, {2, 1}}),
            "dabam-006.dat: this profile of the DABAM database is missing");
        CHECK_CONTAINS(
            messagesOf({{"sources.Wiggler", "W",
                         "'number_of_rays': 1, 'energy': 6, 'e_min': 9000, 'e_max': 9000, "
                         "'number_of_periods': 1, 'type_combo': 1, 'file_with_b_vs_y': 'https://example.org/b.txt'"}},
                       {}),
            "takes its field from the web, and Skybeam downloads nothing; put b.txt beside");
        CHECK_CONTAINS(
            messagesOf({{"shadow_advanced_tools.widgets.sources.HybridUndulator", "U", ""}, mirror}, {{0, 1}}),
            "nodes of the kind HybridUndulator are not supported");
    }

    /// From ShadowOui 1.5.239 with srxraylib 1.0.71, for 20 000 rays.
    void aWigglersOrbitLiesOnTheSideWhereShadowOuiHasIt() {
        const BeamStatistics beam = beamOf(
            openLine({{"sources.Wiggler", "W",
                       "'number_of_rays': 20000, 'energy': 6.04, 'e_min': 9995, 'e_max': 10005, 'k_value': 19.6, "
                       "'number_of_periods': 10, 'id_period': 0.2"}}));
        CHECK_NEAR(beam.xM.mean, 52.8e-6, 1.5e-6);
        CHECK_NEAR(beam.xM.sigma, 44.4e-6, 1e-6);
    }

    /// A sphere of 2 m, in a workspace in mm, images its centre onto itself.
    void theConicMirrorOfTheEsrfIsThatOfShadowOui() {
        Node source = pencil();
        source.settings = "'number_of_rays': 100, 'single_line_value': 10000, 'horizontal_div_x_plus': 0.01";
        const Setup setup = openLine({source,
                                      {"esrf.shadow.widgets.extension.ConicCoefficientsMirror", "M",
                                       "'source_plane_distance': 2000, 'image_plane_distance': 2000, "
                                       "'conic_coefficient_0': 1, 'conic_coefficient_1': 1, 'conic_coefficient_2': 1, "
                                       "'conic_coefficient_8': -4000"}});
        QCOMPARE(setup.elements.size(), 1U);
        QCOMPARE(setup.elements[0].distanceM, 2.0);
        CHECK_NEAR(beamOf(setup).xM.sigma, 0, 1e-12);
    }

    /// Both mirrors of a Wolter pair are given about their common focus. The size is that of shadow4 0.1.93.
    void aWolterPairFocusesAsInShadow4() {
        const auto mirror = [](const std::string& across, const std::string& more) {
            return Node{"shadow4.widgets.optics.OWMirror", "M",
                        "'surface_shape_type': 6, 'conic_coefficient_0': " + across +
                            ", 'conic_coefficient_1': " + across + ", " + more};
        };
        const Setup setup = openLine(
            {{"shadow4.widgets.sources.OWGeometrical", "S",
              "'number_of_rays': 5000, 'single_line_value': 1000, 'spatial_type': 2, 'ell_semiaxis_x': 5e-6, "
              "'ell_semiaxis_z': 5e-6, 'angular_distribution': 3, 'cone_internal_half_aperture': 0.00115021427, "
              "'cone_external_half_aperture': 0.0013"},
             mirror("9.8838889", "'conic_coefficient_2': 0.000399983813, 'conic_coefficient_8': -0.0399983813, "
                                 "'conic_coefficient_9': -4.04682627e-05, 'source_plane_distance': 100, "
                                 "'image_plane_distance': -3.80610854, 'oe_orientation_angle': 2"),
             mirror("-539.383881", "'conic_coefficient_2': 1.10448723, 'conic_coefficient_8': -2.10404265, "
                                   "'conic_coefficient_9': 0.00204768305, 'source_plane_distance': 3.80610854, "
                                   "'image_plane_distance': 1.904995")});
        CHECK_NEAR(beamOf(setup).xM.sigma, 49.7e-9, 2e-9);
    }

    void picklesAreData() {
        // Python's pickle.dumps({'a': numpy.float64(2.5), 'b': [[1, -70000], [True, 'x']], 'c': range(3)}, 4)
        const PythonDictionary settings = decodePickle(
            "gASVsAAAAAAAAAB9lCiMAWGUjBVudW1weS5jb3JlLm11bHRpYXJyYXmUjAZzY2FsYXKUk5SMBW51bXB5lIwFZHR5cGWUk5SMAmY4"
            "lImIh5RSlChLA4wBPJROTk5K/////0r/////SwB0lGJDCAAAAAAAAARAlIaUUpSMAWKUXZQoXZQoSwFKkO7+/2VdlCiIjAF4lGVl"
            "jAFjlIwIYnVpbHRpbnOUjAVyYW5nZZSTlEsASwNLAYeUUpR1Lg==");
        QVERIFY(settings.at("a") == PythonDictionary::mapped_type{2.5});
        QVERIFY(settings.at("b") == (PythonDictionary::mapped_type{1.0, -70000.0, 1.0, "x"}));
        QVERIFY(settings.at("c").empty());
        CHECK_CONTAINS(refusalOf([] { decodePickle("gAN9cQBYAQAAAGFx"); }), "cut short");
    }

    void bombsAreRefused() {
        const Scratch scratch;
        const auto refusal = [&](const std::string& text) {
            return refusalUnderCap([&] { readSystem(scratch.write("w.ows", text), "1", LengthUnit::Metre, {}); });
        };
        const auto repeated = [](std::string_view text, int count) {
            std::string all;
            while (count-- > 0) all += text;
            return all;
        };
        CHECK_CONTAINS(refusal("<!DOCTYPE scheme [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><scheme title='&b;'/>"),
                       "entities");
        CHECK_CONTAINS(refusal("<scheme>" + repeated("<a>", 100'000) + repeated("</a>", 100'000) + "</scheme>"),
                       "over 64 levels");
        CHECK_CONTAINS(refusal(workspaceOf(std::vector(2001, pencil()), {})), "over 2000 nodes");
        // Forty layers of two nodes, each linked to both of the next: 2^40 branches.
        std::vector<Node> nodes(81, {"optical_elements.EmptyElement", "E"});
        nodes[0] = pencil();
        std::vector<std::pair<int, int>> links{{0, 1}};
        for (int i = 1; i < 79; ++i) links.insert(links.end(), {{i, (i + 1) / 2 * 2 + 1}, {i, (i + 1) / 2 * 2 + 2}});
        CHECK_CONTAINS(refusal(workspaceOf(nodes, links)), "over 500 branches");
        CHECK_CONTAINS(
            refusal(workspaceOf(
                {pencil(), {"compound_optical_elements.Transfocator", "T", "'p': [" + repeated("1,", 101) + ']'}},
                {{0, 1}})),
            "over 100 stacks");

        // {'k': a}, where the list a holds itself a hundred times.
        const std::string pickle = "}U\x01k]q\x01(" + repeated("h\x01", 100) + "es.";
        const std::string base64 = QByteArray::fromStdString(pickle).toBase64().toStdString();
        CHECK_CONTAINS(refusalUnderCap([&] { decodePickle(base64); }), "over 1000000 values");
    }

    /// ShadowOui once took the magnet's radius for cm, and let the unit leak into gratings and absorbers.
    void theUnitOfAWorkspaceChangesNothing() {
        std::vector<BeamStatistics> beams;
        for (const double perM : {1.0, 100.0, 1000.0}) {
            const auto length = [&](const char* key, double metres) {
                return std::string(", '") + key + "': " + formatNumber(metres * perM);
            };
            beams.push_back(beamOf(
                openLine({{"sources.BendingMagnet", "B",
                           "'number_of_rays': 2000, 'energy': 3, 'e_min': 2000, 'e_max': 2010, 'magnetic_radius': 7, "
                           "'horizontal_half_divergence_from': 0.001" +
                               length("sigma_x", 1e-4) + length("emittance_x", 3e-9)},
                          {"optical_elements.ScreenSlits", "F",
                           "'absorption': 1" + length("thickness", 2e-5) + length("source_plane_distance", 10)},
                          {"preprocessor.OWxsh_prerefl", "Be", "'SYMBOL': 'Be', 'DENSITY': 1.848"},
                          {"optical_elements.PlaneGrating", "G",
                           "'incidence_angle_deg': 88, 'grating_auto_setting': 1, 'grating_mount_type': 2, "
                           "'grating_photon_energy': 2005, "
                           "'grating_ruling_density': " +
                               formatNumber(6e5 / perM) + length("image_plane_distance", 5)}},
                         static_cast<int>(beams.size()))));
        }
        CHECK_NEAR(beams[0].intensityPerRay, std::exp(-74.69 * 1.848 * 2e-3), 0.005); // NIST's beryllium at 2 keV.
        for (const BeamStatistics& beam : beams) {
            CHECK_NEAR(beam.intensityPerRay / beams[0].intensityPerRay, 1, 1e-10);
            CHECK_NEAR(beam.xM.sigma / beams[0].xM.sigma, 1, 1e-10);
            CHECK_NEAR(beam.zM.sigma / beams[0].zM.sigma, 1, 1e-9);
        }
    }

    void aFullUndulatorIsSetToItsResonance() {
        const Setup setup =
            openLine({{"sources.UndulatorFull", "U",
                       "'K': 1, 'period_length': 0.02, 'periods_number': 100, 'energy_in_GeV': 3, 'current': 0.5, "
                       "'set_at_resonance': 1, 'harmonic': 3, 'flag_size': 1, 'use_emittances_combo': 1, "
                       "'sigma_x': 1e-4, 'number_of_rays': 40000"}});
        const double energyEv = 3 * 9.4963 * 9 / (0.02 * 1.5);
        const BeamStatistics beam = beamOf(setup);
        CHECK_NEAR(beam.energyEv.mean, energyEv, 1);
        CHECK_NEAR(beam.xM.sigma, 1e-4, 2e-6);
        CHECK_NEAR(beam.zM.sigma / (2.74 * std::sqrt(hcEvM / energyEv * 2) / (4 * pi)), 1, 0.02);
        CHECK_NEAR(beam.zRad.sigma / std::sqrt(hcEvM / energyEv / 4), 1, 0.25); // The central cone.
    }

    void aTransfocatorIsOneItemThatActsAsItsStacks() {
        const std::string common =
            "'surface_shape': [1, 1], 'has_finite_diameter': [1, 1], 'is_cylinder': [0, 0], 'thickness': [2, 2], "
            "'interthickness': [0.03, 0.03], 'refraction_index': [0.999997, 0.999997], 'radius': [0.1, 0.1], ";
        const Node source{"sources.UndulatorGaussian", "U",
                          "'energy': 9000, 'undulator_length': 2, 'number_of_rays': 200"};
        const Setup one = openLine({source,
                                    {"compound_optical_elements.Transfocator", "T",
                                     common + "'nlenses': [2, 3], 'p': [20000, 5], 'q': [7, 900]"}});
        const Setup two = openLine({source,
                                    {"compound_optical_elements.CRL", "A", common + "'nlenses': 2, 'p': 20000, 'q': 7"},
                                    {"compound_optical_elements.CRL", "B", common + "'nlenses': 3, 'p': 5, 'q': 900"}});
        QCOMPARE(one.elements.size(), 1U);
        CHECK_NEAR(raysOf(one)[7].positionM.x, raysOf(two)[7].positionM.x, 1e-15);
        CHECK_NEAR(raysOf(one)[7].pathM, raysOf(two)[7].pathM, 1e-12);
    }

    void aKbPairKeepsItsTurnAndItsFoci() {
        const Setup setup = openLine(
            {{"sources.GeometricalSource", "S",
              "'number_of_rays': 100, 'single_line_value': 9000, 'horizontal_div_x_plus': 1e-5, 'vertical_div_z_plus': "
              "1e-5"},
             {"utility.OWRetracer", "R", "'retrace_distance': 30000"},
             {"compound_optical_elements.KB", "KB",
              "'p': 10000, 'q': 500, 'separation': 100, 'grazing_angles_mrad': [3, 3], 'shape': [1, 1], "
              "'mirror_orientation_angle': 90, 'use_different_focal_positions': 1, 'focal_positions_p': 40000, "
              "'focal_positions_q': 700"}});
        QCOMPARE(setup.elements[1].orientationDeg, 90.0);
        CHECK_NEAR(beamOf(setup).focusXM, 0.2, 1e-4);
        CHECK_NEAR(beamOf(setup).focusZM, 0.2, 1e-4);
    }

    void aBeamMovementTurnsAboutXThenYThenZ() {
        const Ray ray =
            raysOf(openLine({pencil(),
                             {"utility.OWBeamMovement", "M",
                              "'apply_flag': 1, 'rotation_x': 10, 'rotation_y': 20, 'rotation_z': 30"}}))[0];
        const double y = std::cos(10 * radPerDeg);
        const double z = -std::sin(10 * radPerDeg);
        CHECK_NEAR(ray.direction.z, z * std::cos(20 * radPerDeg), 1e-14);
        CHECK_NEAR(ray.direction.x, z * std::sin(20 * radPerDeg) * std::cos(30 * radPerDeg) + y / 2, 1e-14);
    }

    void aHologramHasTheLinesOfItsRecording() {
        const Ray ray = raysOf(openLine(
            {pencil(),
             {"optical_elements.PlaneGrating", "G",
              "'source_plane_distance': 1000, 'incidence_angle_deg': 80, 'reflection_angle_deg': 80, "
              "'grating_ruling_type': 2, 'grating_holo_left_distance': 900, 'grating_holo_right_distance': 700, "
              "'grating_holo_left_incidence_angle': -10, 'grating_holo_right_incidence_angle': 30, "
              "'grating_holo_recording_wavelength': 5000"}}))[0];
        const double sine = std::sin(80 * radPerDeg) - hcEvM / 1e4 * (0.5 + std::sin(10 * radPerDeg)) / 5e-7;
        CHECK_NEAR(std::asin(ray.direction.z), 80 * radPerDeg - std::asin(sine), 1e-12);
    }

    void recipesStandInForMissingFiles() {
        const Element mirror =
            openLine({pencil(),
                      {"optical_elements.PlaneMirror", "M",
                       "'incidence_angle_deg': 89, 'reflectivity_type': 1, 'source_of_reflectivity': 2, "
                       "'modified_surface': 1, 'ms_type_of_defect': 2"},
                      {"preprocessor.OWxsh_pre_mlayer", "L",
                       "'S_MATERIAL': 'Si', 'E_MATERIAL': 'B4C', 'E_DENSITY': '2.4', 'O_MATERIAL': 'Ru', 'N_PAIRS': 7, "
                       "'THICKNESS': 30, 'GAMMA': 0.4, 'ROUGHNESS_EVEN': 3, 'ROUGHNESS_ODD': 2, 'GRADE_SURFACE': 2, "
                       "'AA0': 1, 'AA1': 1e-4"},
                      {"preprocessor.OWheight_profile_simulator", "H",
                       "'dimension_x': 10, 'dimension_y': 200, 'error_type_x': 1, 'rms_x': 5, 'kind_of_profile_y': 1, "
                       "'rms_y': 3, 'correlation_length_y': 30, 'step_x': 1, 'step_y': 2, 'kind_of_profile_x': 0"}})
                .elements[0];
        QCOMPARE(mirror.get<Coating>().lower, (Material{"B4C", 2.4}));
        CHECK_NEAR(mirror.get<Coating>().periodNm, 3, 1e-12);
        CHECK_NEAR(mirror.get<Coating>().upperRoughnessNm, 0.2, 1e-12);
        CHECK_NEAR(mirror.get<Coating>().grading[0], 0.1, 1e-12);
        const auto& heights = mirror.get<HeightErrors>();
        QVERIFY(heights.along.form == Relief::Form::Gaussian && heights.across.form == Relief::Form::Fractal);
        QCOMPARE(heights.along.rmsNm, 3.0);
        QCOMPARE(heights.across.rmsUrad, 5.0);
        CHECK_NEAR(heights.along.lengthMm, 200, 1e-9);
    }

    void settingsThatWouldChangeTheBeamAreRefusedByName() {
        for (const auto& [kind, key] :
             {std::pair("PlaneGrating", "grating_use_efficiency"), {"PlaneCrystal", "diffraction_calculation"}}) {
            const Node node{std::string("optical_elements.") + kind, "E", std::string("'") + key + "': 1"};
            CHECK_CONTAINS(refusalOf([&] { openLine({pencil(), node}); }), key);
        }
        CHECK_CONTAINS(
            refusalOf([] { openLine({{"sources.BendingMagnet", "B", "'generate_polarization_combo': 0"}}); }),
            "generate_polarization_combo");
    }

    void branchesShareWhatLiesBeforeTheirFork() {
        const auto named = [](const char* name) { return Element{.name = name, .optic = Empty{}}; };
        const auto namesOn = [](Setup setup, const char* branch) {
            openBranch(setup, branch);
            std::string names;
            for (const Element& element : setup.elements) names += element.name;
            return names;
        };
        Setup setup{.elements = {named("a"), named("b"), named("c")}, .branch = "main"};
        addBranch(setup, 2, "late");
        insertElement(setup, 2, named("d"));
        addBranch(setup, 1, "early");
        insertElement(setup, 1, named("e"));
        insertElement(setup, 0, named("f"));
        setup.elements[1].name = "A";
        setup.source.energyEv = 777;
        const Scratch scratch;
        const auto project = scratch.write("p.skybeam", formatProject("beamline", "", sections(setup), scratch.path()));
        setup = openSetup(project, {"input.branch=late", "element3.name=B"});
        QCOMPARE(setup.source.energyEv, 777.0);
        QCOMPARE(namesOn(setup, "main"), "fABc");
        QCOMPARE(namesOn(setup, "early"), "fAe");
        removeElement(setup, 1);
        removeBranch(setup);
        QCOMPARE(namesOn(setup, "main"), "fBc");
        QCOMPARE(namesOn(setup, "early"), "fe");
        CHECK_CONTAINS(refusalOf([&] { openBranch(setup, "late"); }), "choose one of early, main");
        CHECK_CONTAINS(refusalOf([&] { openSetup(project, {"branch2.shared=9"}); }), "cannot leave from element 9");
    }

    void everyBranchOfAWorkspaceSurvivesAsAProject() {
        NEEDS_REFERENCE_FILES();
        const auto workspace = casePath("tutorial_vls_pgm/workspace.ows");
        Setup setup = openSetup(workspace);
        const Scratch scratch;
        const auto project = scratch.write("p.skybeam", formatProject("beamline", "", sections(setup), scratch.path()));
        QCOMPARE_GT(setup.branches.size(), 1U);
        for (const std::string& name : setup.branches) {
            const std::vector<std::string> choice{"input.branch=" + name, "source.rays=300"};
            QCOMPARE(beamOf(openSetup(project, choice)).zM.sigma, beamOf(openSetup(workspace, choice)).zM.sigma);
        }
    }
};

SKYBEAM_TEST_MAIN(WorkspacesTest)
#include "workspaces_test.moc"
