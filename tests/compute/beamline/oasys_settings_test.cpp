// Each setting of ShadowOui's nodes is honoured, harmless or refused by name.
#include "oasys_support.h"

#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/beamline/formats/systems.h"

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

/// Nodes that store one set of settings. Between them, the variants have every switch on that another setting needs.
struct Family {
    std::string common;
    std::vector<std::pair<std::string, std::string>> variants; ///< The kind, and further settings.
};

std::vector<Family> families() {
    const std::string typed = "'surface_shape_parameters': 1";
    const std::string ring = "'number_of_rays': 9, 'energy': 6, 'e_min': 9, 'e_max': 99, 'sigma_x': 3, 'sigma_z': 3, ";
    const std::string lens = "'p': 9, 'radius': 3, 'diameter': 3, 'refraction_index': 3, 'is_cylinder': 1, ";
    const std::string bound = "'optimize_source': 2, 'optimize_file_name': 'slit.dat'";
    const std::string geometric = "GeometricalSource";
    return {
        {"'source_plane_distance': 9, 'image_plane_distance': 5, 'incidence_angle_deg': 88, "
         "'reflection_angle_deg': 87, 'is_infinite': 1, 'dim_x_plus': 5, 'dim_y_plus': 5, 'is_cylinder': 1, "
         "'mirror_movement': 1, 'mm_mirror_offset_x': 3, 'planes_angle': 3, 'source_movement': 1, 'modified_surface': "
         "1, 'photon_energy': 9000, "
         "'photon_wavelength': 1.5, 'grating_photon_energy': 900, 'grating_photon_wavelength': 15, "
         "'thickness': 3, 'grating_holo_left_distance': 9, 'grating_holo_right_distance': 9, "
         "'grating_holo_recording_wavelength': 5000, 'refractive_index_in_object_medium': 1, "
         "'refractive_index_in_image_medium': 1, ",
         {{"EllipsoidMirror", "'focii_and_continuation_plane': 1, 'add_acceptance_slits': 1, 'reflectivity_type': 1, "
                              "'mirror_orientation_angle': 4"},
          {"EllipsoidMirror", typed + ", 'reflectivity_type': 1, 'source_of_reflectivity': 1, 'ms_type_of_defect': 2"},
          {"SphericMirror", typed + ", 'reflectivity_type': 1, 'source_of_reflectivity': 2"},
          {"PlaneCrystal", "'mosaic_crystal': 1, 'angle_spread_FWHM': 0.2, 'thickness': 0.1"},
          {"ToroidalCrystal", typed + ", 'crystal_auto_setting': 1, 'asymmetric_cut': 1"},
          {"ParaboloidCrystal", "'crystal_auto_setting': 1, 'units_in_use': 1, 'diffraction_geometry': 1"},
          {"ParaboloidGrating",
           typed + ", 'grating_ruling_type': 4, 'grating_auto_setting': 1, 'grating_mount_type': 2"},
          {"PlaneGrating", "'grating_ruling_type': 2, 'grating_auto_setting': 1, 'grating_units_in_use': 1"},
          {"ConicCoefficientsRefractor", ""},
          {"ConicCoefficientsRefractor", "'optical_constants_refraction_index': 3"},
          {"ScreenSlits", "'aperturing': 1, 'absorption': 1"},
          {"ScreenSlits", "'aperturing': 1, 'aperture_shape': 2"},
          {"EmptyElement", ""},
          {"IdealLens", ""}}},
        {"'number_of_rays': 9, 'single_line_value': 9, 'uniform_minimum': 5, 'uniform_maximum': 9, "
         "'gaussian_maximum': 9, 'number_of_lines': 9, 'polarization': 1, 'line_value_1': 9, 'line_value_2': "
         "9, 'line_value_3': 9, 'line_value_4': 9, 'line_value_5': 9, 'line_value_6': 9, 'line_value_7': 9, "
         "'line_value_8': 9, 'line_value_9': 9, 'line_value_10': 9, ",
         {{geometric, "'spatial_type': 1, 'depth': 1, 'sampling': 1"},
          {geometric, "'spatial_type': 2, 'depth': 2, 'angular_distribution': 3, 'photon_energy_distribution': 2"},
          {geometric, "'spatial_type': 3, 'angular_distribution': 2, 'angular_distribution_limits': 3, "
                      "'vertical_lim_z_plus': 1, 'photon_energy_distribution': 3"},
          {geometric, "'photon_energy_distribution': 4, " + bound},
          {geometric, "'photon_energy_distribution': 5"}}},
        {ring, {{"BendingMagnet", "'magnetic_radius': 9, " + bound}}},
        {ring + "'use_emittances_combo': 1, 'number_of_periods': 9, 'k_value': 9, 'id_period': 9, ",
         {{"Wiggler", "'optimize_source_combo': 2, 'slit_distance': 9, 'shift_x_flag': 5, 'shift_betax_flag': 5"},
          {"Wiggler", "'type_combo': 1"},
          {"Wiggler", "'type_combo': 2"}}},
        {"", {{"UndulatorGaussian", "'number_of_rays': 9, 'energy': 9, 'undulator_length': 9"}}},
        {"'number_of_rays': 9, 'K': 9, 'period_length': 0.1, 'periods_number': 9, 'energy_in_GeV': 6, 'current': 9, "
         "'use_emittances_combo': 1, 'sigma_x': 1, 'photon_energy': 9, 'harmonic': 3, ",
         {{"UndulatorFull", "'maxangle_urad': 9"}, {"UndulatorFull", "'set_at_resonance': 1"}}},
        {"", {{"BeamFileReader", ""}}},
        {lens, {{"Lens", ""}, {"Lens", "'ri_calculation_mode': 1"}}},
        {lens + "'nlenses': 3, ", {{"CRL", ""}, {"CRL", "'ri_calculation_mode': 1"}}},
        {lens + "'nlenses': 3, ", {{"Transfocator", ""}, {"Transfocator", "'ri_calculation_mode': 1"}}},
        {"'grazing_angles_mrad': [3, 3], 'dimensions': [9, 9, 9, 9], 'has_finite_dimensions': [0, 0], "
         "'focal_positions_p': 9, ",
         {{"KB", "'use_different_focal_positions': 1, 'reflectivity_kind': [1, 1], 'has_surface_error': [1, 1]"}}},
        {"'photon_energy_ev': 9000, ", {{"DCM", "'dimensions': [9, 9, 9, 9], 'has_finite_dimensions': [0, 0]"}}},
        {"", {{"OWRetracer", ""}}},
        {"", {{"OWBeamMovement", "'translation_x': 9"}}},
        {"", {{"OWxsh_prerefl", "'SHADOW_FILE': 'made.dat'"}}},
        {"",
         {{"OWxsh_bragg", "'SHADOW_FILE': 'made.dat'"},
          {"OWxsh_bragg", "'SHADOW_FILE': 'made.dat', 'PREPROCESSOR_FILE_VERSION': 1"},
          {"OWxsh_bragg", "'SHADOW_FILE': 'made.dat', 'PREPROCESSOR_FILE_VERSION': 2, 'DESCRIPTOR_XRAYSERVER': 129"}}},
        {"", {{"OWxsh_pre_mlayer", "'FILE': 'made.dat', 'GRADE_SURFACE': 2, 'AA0': 3, 'THICKNESS': 9"}}}};
}

/// What a node becomes, or why it is refused.
struct Outcome {
    Source source;
    std::vector<Element> elements;
    std::string refusal;

    explicit Outcome(const OasysNode& node) {
        try {
            if (isOasysSource(node.kind)) source = oasysSource(node);
            if (isOasysElement(node.kind)) elements = oasysElements(node);
            if (!isOasysRecipe(node.kind)) return;
            elements = {{.optic = Mirror{.coating = {.material = {.file = "made.dat"}, .multilayerFile = "made.dat"}}},
                        {.optic = SingleCrystal{.crystal = {.file = "made.dat"}}}};
            for (Element& element : elements) applyRecipe(node, RecipeTarget::SameName, element);
        } catch (const InputError& error) {
            refusal = error.what();
        }
    }
    bool operator==(const Outcome&) const = default;
};

/// The node with a few other values for some settings. A list changes its first entry.
std::vector<OasysNode> variationsOf(const OasysNode& node, const std::vector<std::string>& keys) {
    std::vector<OasysNode> nodes;
    for (const PythonDictionary::mapped_type& value :
         {PythonDictionary::mapped_type{1.0}, {2.0}, {0.0}, {"other.dat"}}) {
        nodes.push_back(node);
        for (const std::string& key : keys) {
            auto& values = nodes.back().settings[key];
            values.resize(std::max<std::size_t>(values.size(), 1));
            values[0] = value[0];
        }
    }
    return nodes;
}

Node gaussianUndulator(const std::string& sizes) {
    return {"sources.UndulatorGaussian", "U",
            "'number_of_rays': 100000, 'energy': 12000, 'undulator_length': 2, 'sigma_divergence_x': 5e-6, "
            "'sigma_divergence_z': 2e-6, " +
                sizes};
}

} // namespace

class OasysSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingDoesWhatItsListSays() {
        const Scratch scratch;
        scratch.write("slit.dat", "10 -1 1 -1 1\n");
        std::string faults;
        for (const Family& family : families()) {
            std::vector<std::pair<OasysNode, Outcome>> bases;
            const OasysSettings lists = oasysSettings(family.variants[0].first).value();
            for (const auto& [kind, own] : family.variants) {
                const OasysNode node{kind, scratch.path() / "w.ows", LengthUnit::Metre,
                                     decodeLiteral('{' + family.common + own + '}')};
                const Outcome& usual = bases.emplace_back(node, Outcome(node)).second;
                if (!usual.refusal.empty() || !unknownSettings(node).empty())
                    faults += kind + ": " + usual.refusal + '\n';
                for (const OasysNode& varied : variationsOf(node, lists.harmless))
                    if (Outcome(varied) != usual) faults += kind + " has a harmless setting that counts\n";
            }
            const auto somewhere = [&](const std::string& key, const auto& holds) {
                return std::ranges::any_of(bases, [&](const auto& base) {
                    return std::ranges::any_of(variationsOf(base.first, {key}), [&](const OasysNode& varied) {
                        return holds(Outcome(varied), base.second);
                    });
                });
            };
            for (const std::string& key : lists.honoured)
                if (!somewhere(key, [](const Outcome& now, const Outcome& usual) {
                        return now.refusal.empty() && now != usual;
                    }))
                    faults += family.variants[0].first + ": " + key + " changes nothing\n";
            for (const std::string& key : lists.refused)
                if (!somewhere(key, [&](const Outcome& now, const Outcome&) { return now.refusal.starts_with(key); }))
                    faults += key + " is not refused\n";
        }
        QVERIFY2(faults.empty(), faults.c_str());
    }

    void valuesThatAreNotModelledAreRefusedByName() {
        for (const auto& [kind, settings, name] :
             {std::tuple("PlaneMirror", "'modified_surface': 3", "modified_surface"),
              {"PlaneMirror", "'modified_surface': 1, 'ms_type_of_defect': 1", "ms_type_of_defect"},
              {"PlaneMirror", "'reflectivity_type': 1, 'source_of_reflectivity': 3", "source_of_reflectivity"},
              {"PlaneGrating", "'grating_ruling_type': 3", "grating_ruling_type (F_RULING)"},
              {"PlaneGrating", "'grating_auto_setting': 1, 'grating_mount_type': 4", "grating_mount_type (F_MONO)"},
              {"KB", "'reflectivity_kind': [0, 3]", "reflectivity_kind = 3"},
              {"MergeBeams", "", "MergeBeams"}}) {
            const Node node{std::string("utility.") + kind, "E", settings};
            CHECK_CONTAINS(refusalOf([&] { openLine({pencil(), node}); }), name);
        }
        CHECK_CONTAINS(refusalOf([] { openLine({pencil()}, 3); }), "workspace_units");
    }

    void aSettingThatIsOnNoListIsRefusedByName() {
        const Scratch scratch;
        Node source = pencil();
        source.settings += ", 'savedWidgetGeometry': None, 'chirp': 2";
        const auto file =
            scratch.write("w.ows", workspaceOf({source, {"EmptyElement", "E", "'bend': 1, 'view_type': 2"}}, {{0, 1}}));
        std::string warnings;
        CHECK_CONTAINS(refusalOf([&] { openSetup(file, {}, jobThatNotes(warnings)); }),
                       "(S): it stands for the setting chirp,");
        CHECK_CONTAINS(warnings, "the node 'E' has settings that Skybeam does not know");
        CHECK_CONTAINS(refusalOf([&] { openSetup(file, {"element1.enabled=false"}); }),
                       "(E): it stands for the setting bend,");
        QCOMPARE(openSetup(file, {"element1.enabled=false", "element3.enabled=false"}).elements.size(), 3U);
    }

    void theTutorialsHaveNoUnknownSetting() {
        NEEDS_REFERENCE_FILES();
        for (const char* name : {"tutorial_beamline", "tutorial_crl", "tutorial_vls_pgm"})
            for (const Setup setup = openSetup(casePath(name) / "workspace.ows");
                 const Element& element : setup.elements)
                QCOMPARE(element.get<Empty>().standsFor, "");
    }

    // The expected values of the next two are ShadowOui's, with SHADOW3.
    void aSpheresHiddenOrientationDoesNotCount() {
        const BeamStatistics beam =
            beamOf(openLine({gaussianUndulator("'sigma_x': 2.5e-5, 'sigma_z': 5e-6"),
                             {"optical_elements.SphericMirror", "M",
                              "'source_plane_distance': 20, 'image_plane_distance': 10, 'incidence_angle_deg': "
                              "84.27042204869177, 'is_cylinder': 0, 'cylinder_orientation': 1"}},
                            0));
        CHECK_NEAR(beam.zM.sigma, 2.96e-6, 0.04e-6);
        CHECK_NEAR(beam.xM.sigma, 2.10e-4, 0.03e-4);
    }

    void anEllipsoidHasItsAcceptanceSlit() {
        Setup setup = openLine(
            {gaussianUndulator("'sigma_x': 0.025, 'sigma_z': 0.005"),
             {"optical_elements.EllipsoidMirror", "M",
              "'source_plane_distance': 180000, 'image_plane_distance': 60, 'incidence_angle_deg': 89.54163376389535, "
              "'is_infinite': 1, 'dim_x_plus': 10, 'dim_x_minus': 10, 'dim_y_plus': 15, 'dim_y_minus': 15, "
              "'add_acceptance_slits': 1, 'auto_slit_width_xaxis': 22, 'auto_slit_height_zaxis': 0.48"}});
        setup.tracing.shadow3Compatible = true; // Only the slit then keeps rays from the far wall.
        CHECK_NEAR(beamOf(setup).goodFraction, 0.101, 0.004);
        CHECK_NEAR(beamOf(setup).zRad.sigma, 0.00121, 0.00004);
    }

    void settingsThatShadowOuiOverridesAreOverridden() {
        const auto element = [](const char* kind, const std::string& settings) {
            return oasysElements({kind, {}, LengthUnit::Metre, decodeLiteral('{' + settings + '}')}).at(0);
        };
        const Element mirror =
            element("EllipsoidMirror",
                    "'incidence_angle_deg': 89, 'reflection_angle_deg': 88, 'focii_and_continuation_plane': 1, "
                    "'incidence_angle_respect_to_normal_type': 0, 'incidence_angle_respect_to_normal': 87");
        QVERIFY(!mirror.get<Glancing>().ownExitAngle);
        QCOMPARE(mirror.get<Figure>().designGrazingMrad, mirror.get<Glancing>().grazingMrad);
        QCOMPARE(element("PlaneCrystal", "'diffraction_geometry': 1, 'planes_angle': 70, 'thickness': 1")
                     .get<Crystal>()
                     .asymmetryDeg,
                 70.0);
        const std::string lens = "'radius': [1, 1], 'refraction_index': [2, 2], 'thickness': [3, 3], ";
        QCOMPARE(element("CRL", lens + "'p': 9, 'nlenses': 0").distanceM, 0.0);
        QCOMPARE(element("Transfocator", lens + "'p': [9, 0], 'nlenses': [0, 1]")
                     .get<Transfocator>()
                     .stacks[0]
                     .lens.emptySlots,
                 1);
        Node source = pencil();
        source.settings += ", 'polarization': 0, 'coherent_beam': 1";
        QVERIFY(!openLine({source}).source.coherent);
    }

    void aRecipeServesOnlyTheInputThatItIsLinkedTo() {
        const Scratch scratch;
        const auto read = [&](const Node& node, const std::string& input,
                              const std::string& secondFile = "unused.dat") {
            std::string text = workspaceOf(
                {pencil(),
                 node,
                 {"preprocessor.OWxsh_prerefl", "Rh", "'SYMBOL': 'Rh', 'SHADOW_FILE': 'rh.dat'"},
                 {"preprocessor.OWxsh_prerefl", "Pt", "'SYMBOL': 'Pt', 'SHADOW_FILE': '" + secondFile + "'"}},
                {{0, 1}});
            if (!input.empty())
                text.insert(text.find("</links>"),
                            "<link source_node_id='2' sink_node_id='1' sink_channel='" + input + "'/>");
            return readSystem(scratch.write("w.ows", text), "", LengthUnit::Metre, {}).elements;
        };
        const auto mirrors = read(
            {"KB", "KB",
             "'grazing_angles_mrad': [3, 3], 'reflectivity_kind': [1, 1], 'reflectivity_files': ['a.dat', 'b.dat']"},
            "Horizontal Focusing PreProcessor Data #1");
        QCOMPARE(mirrors.at(0).get<Coating>().material.file.filename(), "a.dat");
        QCOMPARE(mirrors.at(1).get<Coating>().material.formula, "Rh");
        const Element surface =
            read({"ConicCoefficientsRefractor", "R", "'optical_constants_refraction_index': 3"}, "IMAGE Side Data")[0];
        QCOMPARE(surface.get<Refractor>().before.material.formula, "");
        QCOMPARE(surface.get<Refractor>().after.material.formula, "Rh");
        // Two recipes that are not linked write one file, so neither can stand in for it.
        const Node mirror{"PlaneMirror", "M", "'reflectivity_type': 1, 'file_prerefl': 'rh.dat'"};
        QCOMPARE(read(mirror, "")[0].get<Coating>().material.formula, "Rh");
        QCOMPARE(read(mirror, "", "rh.dat")[0].get<Coating>().material.formula, "");
    }

    void theFirstBranchThatCanBeTracedIsOpened() {
        const Scratch scratch;
        const std::string plane = "'source_plane_distance': 9, 'incidence_angle_deg': 89";
        const Node measured{"PlaneMirror", "Measured",
                            plane +
                                ", 'modified_surface': 1, 'ms_type_of_defect': 2, 'ms_defect_file_name': 'absent.dat'"};
        const auto path = scratch.write(
            "w.ows", workspaceOf({pencil(), measured, {"PlaneMirror", "Ideal", plane}}, {{0, 1}, {0, 2}}));
        std::string warnings;
        QCOMPARE(openSetup(path, {}, jobThatNotes(warnings)).branch, "Ideal");
        CHECK_CONTAINS(warnings, "'Measured' cannot be traced");
        CHECK_CONTAINS(warnings, "absent.dat");
        QCOMPARE(openSetup(path, {"element1.pitch_urad=1"}).branch, "Ideal");
        QCOMPARE(openSetup(path, {"element1.heights=none"}).branch, "Measured");
        CHECK_CONTAINS(refusalOf([&] { openSetup(path, {"input.branch=1"}); }), "absent.dat");

        warnings.clear();
        const auto neither = scratch.write("n.ows", workspaceOf({pencil(), measured, measured}, {{0, 1}, {0, 2}}));
        CHECK_CONTAINS(refusalOf([&] { openSetup(neither, {}, jobThatNotes(warnings)); }), "absent.dat");
        CHECK_CONTAINS(warnings, "Measured, Measured #2");
    }

    void aScriptsCallsThatChangeTheBeamAreRefused() {
        const Scratch scratch;
        const auto open = [&](const std::string& line) {
            openSetup(scratch.write("s.py", "import Shadow\nbeam = Shadow.Beam()\noe0 = Shadow.Source()\n" + line +
                                                "\nbeam.genSource(oe0)\n"));
        };
        open("if iwrite: oe0.write('start.00')\nprint(oe0.sourcinfo())\nx = beam.rays[:, 0]");
        for (const char* line : {"oe0.set_gauss(1, 1, 1, sigmazp=1)", "beam.retrace(5)", "beam.rays[:, 0] = 0"})
            CHECK_CONTAINS(refusalOf([&] { open(line); }), "would change the beam");
    }
};

SKYBEAM_TEST_MAIN(OasysSettingsTest)
#include "oasys_settings_test.moc"
