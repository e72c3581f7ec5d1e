#include "cases.h"

#include "compute/asteroid/formats/companions.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/outputs/tables.h"
#include "compute/asteroid/methods/score/parameters.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/methods/tools/tools.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "tests/support/testing.h"

namespace skybeam::asteroid {
namespace fs = std::filesystem;
using testing::refusalOf;
using testing::Scratch;
namespace {

double objectiveOf(const Problem& problem) {
    JobContext job;
    return evaluate(problem, {}, job).evaluation.objective;
}

Options optionsWith(const std::string& line) {
    return parsePar("PARAMETERS\npos_pixels 31\npos_width 3\n" + line + "\nPENALTIES 0", {});
}

/// A box of 2 x 1 x 0.8 km.
Mesh boxAround(const Vec3& centre) {
    std::vector<Vec3> corners;
    for (const double x : {-1.0, 1.0})
        for (const double y : {-0.5, 0.5})
            for (const double z : {-0.4, 0.4}) corners.push_back(centre + Vec3{x, y, z});
    return convexHull(corners);
}

Moments momentsOf(const Mesh& mesh) {
    return centralMoments(surfaceOf({.components = {componentOf(mesh)}}));
}

template <class T>
std::string littleEndian(T value) {
    auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(value);
    if (std::endian::native != std::endian::little) std::ranges::reverse(bytes);
    return {bytes.begin(), bytes.end()};
}

} // namespace

class ShapeFilesTest : public QObject {
    Q_OBJECT
    Scratch scratch_;

private slots:
    /// Together these are all the keys that SHAPE 2.10 reads.
    void eachParKeyIsHonouredHarmlessOrRefused() {
        const std::string plain = formatPar(optionsWith(""));
        const auto isHeld = [&](const std::string& line) {
            const Options options = optionsWith(line);
            return options.otherKeys.empty() && formatPar(options) != plain;
        };
        for (const auto line :
             split("action write,pos_smooth no,speckle yes,perform_ltc no,endian little,maskdir a,"
                   "image_rebin yes,poset_resample bicubic,term_badmodel yes,avoid_badpos yes,vary_delcor0 size,"
                   "vary_radalb size,vary_optalb all,vary_dopscale spin,view_scatlaw radar,view_shadows yes",
                   ','))
            QVERIFY2(isHeld(std::string(line)), std::string(line).c_str());
        std::string numeric =
            "mask_tol nsinc2 sinc2width sun_appmag theta_steps bad_objfactor dd_gamma delta_rotphase "
            "jdoffset term_prec term_maxiter first_fitpar objfunc_start view_long view_lat view_sunlong "
            "view_sunlat view_posfactor";
        for (const auto name :
             splitWords("length ratio angle spin photo inertia delcor spindot lib_amp lib_freq lib_phase xyoff"))
            for (const char* part : {"_step", "_tol", "_abstol"}) numeric += ' ' + std::string(name) + part;
        for (const auto name : splitWords(
                 "rad_R rad_C rad_rho opt_R opt_wt opt_A0 opt_D opt_k opt_w opt_h opt_B0 opt_g opt_theta dopscale"))
            for (const char* part : {"_min", "_max"}) numeric += ' ' + std::string(name) + part;
        for (const auto key : splitWords(numeric)) QVERIFY2(isHeld(std::string(key) + " 3"), std::string(key).c_str());

        std::string harmless =
            // How SHAPE integrates a tumble, shares out its work, saves, and finds an echo.
            "int_method int_abstol npar_update pos_scope read_node warn_badradar delcorthresh delcor_verbose "
            // Its pictures and listings.
            "dd_scaling dd_resid dd_maxsides lcrv_pos lcrv_writeall scalefitobs optposmax radposmax radfitmin "
            "radfitmax "
            "radobsmin radobsmax listres listfit listfit_path listpos_deldop listpos_opt listpos_path list_posetcal "
            "mark_unseen maxangle_seen exclude_seen chi2fit0_thresh poset_scaling poset_resid sky_radlaw sky_optlaw "
            "plot_spinvec plot_subradar plot_com plot_angmom plot_pa pierce_spinvec pierce_angmom write_obs "
            "write_chi2fit0 write_posfactor write_highlight write_comp write_facet view_highlight view_comp view_facet "
            "pa_ephfile pa_ephformat pa_startepoch pa_stopepoch pa_scatlaw pa_bodycoords pa_highlight pa_angleoff "
            "pa_omegaoff pa_comp pa_facet convex_file "
            // Actions that are refused.
            "delcor_read delcor_file ver_samps area_latincr area_longincr split_plane slice_long slice_lat "
            "slice_offset "
            "slice_viewlong slice_viewlat slice_sunlong slice_sunlat slice_scatlaw slice_shadows slice_planefrac "
            "slice_skyfactor slice_dimfactor slice_read slice_dointerp slice_posfactor map_set map_frame map_mode "
            "map_posfactor map_fitcutoff map_poscutoff map_verbose map_dellim map_doplim map_xposlim map_yposlim "
            "map_comp "
            "map_facet radfacets optfacets radharm optharm orbit_reflex semimajor_axis r_pericenter eccentricity "
            "t_pericenter long_asc_node inclination arg_pericenter binary_totmass orbit_period orbit_posfactor";
        for (const auto name :
             splitWords("rad_R rad_C opt_R opt_wt opt_A0 opt_D opt_k opt_w opt_h opt_B0 opt_g opt_theta")) {
            harmless += ' ' + std::string(name) + "_nharm";
            for (const char* scope : {"global_", "local_"})
                harmless += ' ' + std::string(name).insert(4, scope) + "_state";
        }
        for (const auto key : splitWords(harmless)) QCOMPARE(optionsWith(std::string(key) + " 3").otherKey(key), "3");

        Problem problem = loadExample().problem;
        problem.options = optionsWith("delcor_read yes");
        CHECK_CONTAINS(refusalOf([&] { std::ranges::find(tools(), "delcorinit", &Tool::action)->apply(problem, {}); }),
                       "delcor_read");
        QVERIFY(parsePar(formatPar(optionsWith("poset_resample bicubic")), {}).resampling == Resampling::Cubic);
    }

    /// Changes each number of a mod file and of an obs file of each kind of set in turn. It must change the score or
    /// be refused, unless it is listed as harmless.
    void eachNumberOfModAndObsFilesCounts() {
        const std::string mod =
            "1 c 0.1 c 0.1 c 0.1 c 5 c 5 c 5 ovoid c 1.2 c 1.3 c 1.1 c 0.2 6 1 hagfors c 0.1 c 2 50 "
            "1 kaasalainen c 0.3 c 0.2 c 0.4 c 50 c -0.004 2030 1 1 0 0 0 c 127 c 61 c 23 c 0 c 0 c 1500 "
            "c ~1 c ~1 c ~1 c 0 c 0 c 9 c 5 c 900 c 20 1 2030 1 1 0 10 0 c 0 c 0 c 50";
        // The values marked ~ are the moments of a body that does not tumble, a node, and what only radar's Doppler
        // shift, the option speckle or the solving for a calibration factor would use.
        const auto head = [](const std::string& type, const std::string& mark) {
            return " ~-1 c 1 c 1 c 1 c " + mark + "9 c " + mark + "9 c " + mark + "9 " + type +
                   " 0 2 2029 12 30 0 0 0 100 20 0.05 2030 1 2 0 0 0 103 21 0.05 ";
        };
        const std::string sun = "2 2029 12 30 0 0 0 250 -15 1 2030 1 2 0 0 0 252 -15 1 ";
        const std::string obs =
            "3" + head("delay-doppler", "") +
            "2380 16 0.7 2 1 short 14 0.9 7.4 3 64 2030 1 1 0 0 0 1 c 0.1 c 0.3 c 1.1 2 600 center none "
            "1 none 2030 1 1 1 0 0 2e-4 c 1 ~0 9.3 2 0" +
            head("lightcurve", "~") + sun + "0 2462502.6 ~2462502.6131 0.004 2 100 center 3 none c 1 2" +
            head("plane-of-sky", "~") + sun + "0.005 2 600 center none 1 none 2030 1 1 2 0 0 25 c 0.3 c -0.6 2 0";
        const auto without = [](std::string text) { return std::erase(text, '~'), text; };
        const Problem truth = [&] {
            Problem problem{optionsWith(""), parseMod(without(mod), {}), parseObs(without(obs), {}, {})};
            simulateData(problem, problem.model, 1, {});
            return problem;
        }();
        writeAll(modelFiles(truth, "a", true), scratch_.path());
        const std::string whole = without(mod) + " | " + without(obs);
        const auto scoreOf = [&](std::string text) -> double {
            for (const char* name : {"data", "frame_00_00.fits", "data/lightcurve_01.dat", "data", "frame_02_00.fits"})
                text.replace(text.find("none"), 4, name);
            scratch_.write("a.mod", split(text, '|')[0]);
            scratch_.write("a.obs", split(text, '|')[1]);
            try {
                ListeningJob listening;
                const double score =
                    objectiveOf(loadFiles(scratch_.path(), "a.par", "a.mod", "a.obs", listening.job).problem);
                return listening.warnings.empty() ? score : -1;
            } catch (const InputError&) {
                return -1;
            }
        };
        const double score = scoreOf(whole);
        QCOMPARE_GT(score, 0);
        const std::string marked = mod + " | " + obs;
        for (const std::string_view word : splitWords(marked)) {
            const auto value = toNumber(without(std::string(word)));
            if (!value) continue;
            const std::size_t at = word.data() - marked.data();
            const std::string other = toInteger(without(std::string(word)))
                                          ? std::to_string(std::lround(*value) + 1)
                                          : formatNumber(*value + (*value > 1e6 ? 0.001 : 0.1 * *value));
            const double changed = scoreOf(without(std::string(marked).replace(at, word.size(), other)));
            QVERIFY2((changed == score) == word.starts_with('~'),
                     marked.substr(at - std::min<std::size_t>(at, 40), 40 + word.size()).c_str());
        }
    }

    void whatFollowsTheCountsIsWarnedOf() {
        ListeningJob listening;
        parsePar("PARAMETERS pos_pixels 9 pos_width 1 PENALTIES 1 comdev 1\nnonsmooth 1", "a.par", listening.job);
        parseMod(readText(samplePath("shape/lobes.mod")) + "\n2030 1 1", "a.mod", listening.job);
        parseObs(readText(samplePath("shape/bad_pos.obs")) + "\nmore.dat", "a.obs", listening.job);
        for (const char* part :
             {"a.par:2: the counts above end before 'nonsmooth'", "before '2030'", "before 'more.dat'"})
            CHECK_CONTAINS(listening.warnings, part);
    }

    void tablesHeedTheirOffsets() {
        Problem problem = loadFiles(samplePath("shape"), "bad_pos_b.par", "lobes.mod", "bad_pos_b.obs").problem;
        const auto firstRow = [&](const char* keys) {
            JobContext job;
            problem.options = optionsWith(keys);
            const std::string table = lightcurveTable(evaluate(problem, {}, job), 0);
            const auto words = splitWords(table);
            return std::pair(*toNumber(words[0]), *toNumber(words[3]));
        };
        const auto [jd, phaseDeg] = firstRow("");
        const auto [days, shiftedDeg] = firstRow("jdoffset 2458000 delta_rotphase 30");
        CHECK_NEAR(jd - days, 2458000, 2e-6);
        CHECK_NEAR(wrappedDeg(shiftedDeg - phaseDeg), 30, 2e-6);
    }

    void aCopiedFolderReadsItsOwnData() {
        const Scratch folder;
        const Problem problem = loadFiles(samplePath("shape"), "bad_pos_b.par", "lobes.mod", "bad_pos_b.obs").problem;
        writeAll(modelFiles(problem, "a", true), folder / "first one");
        writeAll(modelFiles(loadFiles(folder / "first one", "a.par", "a.mod", "a.obs").problem, "b", false),
                 folder / "first one/fit");
        CHECK_CONTAINS(readText(folder / "first one/a.obs"), "\ndata/lightcurve_00.dat ");
        CHECK_CONTAINS(readText(folder / "first one/fit/b.obs"), "\n../data/lightcurve_00.dat ");
        fs::copy(folder / "first one", folder / "copy", fs::copy_options::recursive);
        for (const char* obs : {"a.obs", "fit/b.obs"})
            QVERIFY(
                fs::equivalent(loadFiles(folder / "copy", "a.par", "a.mod", obs).problem.observations.sets[0].location,
                               folder / "copy/data/lightcurve_00.dat"));

        Observations absolute = problem.observations;
        absolute.sets[0].location = folder / "first one/data/lightcurve_00.dat";
        folder.write("copy/a.obs", formatObs(absolute, {}));
        ListeningJob listening;
        loadFiles(folder / "copy", "a.par", "a.mod", "a.obs", listening.job);
        CHECK_CONTAINS(listening.warnings, "first one/data/lightcurve_00.dat', which has been read");
    }

    void momentsBelongToTheCentreOfMass() {
        const Moments moments = momentsOf(boxAround({0.3, -0.2, 0.1}));
        CHECK_NEAR(norm(moments.centreKm - Vec3{0.3, -0.2, 0.1}), 0, 1e-12);
        // A box has the moments V (b² + c²) / 12, and its equivalent ellipsoid has its proportions.
        CHECK_NEAR(norm(moments.principalKm5 - 1.6 / 12 * Vec3{1.64, 4.64, 5}), 0, 1e-12);
        CHECK_NEAR(norm(moments.semiAxesKm() - std::cbrt(6 / pi) * Vec3{1, 0.5, 0.4}), 0, 1e-12);
    }

    void everyMeshThatIsWrittenIsRead() {
        const Mesh box = boxAround({0.3, 0, 0});
        for (const char* name : {"a.obj", "a.ply", "a.stl"}) writeMesh(scratch_ / name, box);
        std::string stl = std::string("solid, though binary").append(60, ' ') + littleEndian<std::uint32_t>(12);
        std::string ply =
            "ply\nformat binary_little_endian 1.0\ncomment a box\nelement vertex 8\nproperty uchar red\nproperty "
            "double z\nproperty float x\nproperty double y\nelement face 12\nproperty list uchar uint "
            "vertex_index\nend_header\n";
        for (const Vec3& v : box.vertices)
            ply += 'r' + littleEndian(v.z) + littleEndian(static_cast<float>(v.x)) + littleEndian(v.y);
        for (const Facet& facet : box.facets) {
            stl.append(12, '\0');
            ply += '\3';
            for (const int vertex : facet) {
                ply += littleEndian(vertex);
                for (int axis = 0; axis < 3; ++axis)
                    stl += littleEndian(static_cast<float>(box.vertices[vertex][axis]));
            }
            stl.append(2, '\0');
        }
        for (const fs::path& path : {scratch_ / "a.obj", scratch_ / "a.ply", scratch_ / "a.stl",
                                     scratch_.write("b.stl", stl), scratch_.write("b.ply", ply)}) {
            QVERIFY(kindOfFile(path) == FileKind::Mesh);
            const Mesh mesh = readMesh(path);
            QCOMPARE(mesh.vertices.size(), 8U);
            CHECK_NEAR(momentsOf(mesh).volumeKm3, 1.6, 1e-6);
            CHECK_NEAR(momentsOf(mesh).centreKm.x, 0.3, 1e-6);
        }
        CHECK_CONTAINS(refusalOf([&] { readMesh(scratch_.write("c.ply", ply.substr(0, ply.size() - 1))); }),
                       "cut short");
    }
};

} // namespace skybeam::asteroid

SKYBEAM_TEST_MAIN(skybeam::asteroid::ShapeFilesTest)
#include "shape_files_test.moc"
