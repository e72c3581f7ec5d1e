#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/formats/wcs.h"
#include "compute/stars/jobs/declarations.h"
#include "compute/stars/methods/imaging/frame.h"
#include "compute/stars/methods/qualifying/score.h"
#include "compute/stars/methods/solving/solving.h"

#include <nlohmann/json.hpp>

namespace skybeam::stars {
namespace {

Report reportOfSolution(const Solver& solver, const Solution& solution) {
    const AttitudeFit& fit = *solution.fit;
    const Pointing pointing = pointingOf(fit.plate.attitude);
    const Quaternion q = quaternionOf(fit.plate.attitude);
    const Camera pinhole(solver.cameraOf(fit, false));
    Report covariance;
    Vec3 sigmas;
    for (int a = 0; a < 3; ++a) {
        const Vec3 row = std::pow(radPerArcsec, -2) * fit.covarianceRad2[a];
        covariance.push_back({row.x, row.y, row.z});
        sigmas[a] = std::sqrt(row[a]);
    }
    Report report{{"ra_deg", pointing.raDeg},
                  {"dec_deg", pointing.decDeg},
                  {"roll_deg", pointing.rollDeg},
                  {"fov_deg", pinhole.fovDeg()},
                  {"matched", fit.stars.size()},
                  {"detected", solution.detections.size()},
                  {"rms_px", fit.rmsPx},
                  {"mirrored", fit.plate.isMirrored},
                  {"quaternion_xyzw", {q.v.x, q.v.y, q.v.z, q.w}},
                  {"sigma_x_arcsec", sigmas.x},
                  {"sigma_y_arcsec", sigmas.y},
                  {"sigma_z_arcsec", sigmas.z},
                  {"covariance_arcsec2", covariance},
                  {"focal_length_px", pinhole.focalLengthPx()},
                  {"epoch_yr", solver.observer().epochYr},
                  {"log10_odds", solution.log10Odds},
                  {"sheared", fit.isSheared}};
    if (pinhole.principalPoint().x != pinhole.centre().x || pinhole.principalPoint().y != pinhole.centre().y) {
        const auto [raDeg, decDeg] = skyPosition(transposed(fit.plate.attitude) * solver.rayOf(fit, pinhole.centre()));
        report["middle"] = {{"ra_deg", raDeg}, {"dec_deg", decDeg}};
    }
    if (fit.k1 != 0)
        report["lens"] = {{"focal_length_px", fit.plate.focalLengthPx},
                          {"k1", solver.cameraOf(fit, true).distortion.k1}};
    return report;
}

/// Fills the views, and returns the table of the stars.
std::string showStars(const Catalog& catalog, double epochYr, const Solution& solution, jobs::Products& products) {
    std::vector<const MatchedStar*> matchOf(solution.detections.size());
    for (const MatchedStar& match : solution.fit->stars) matchOf[match.detection] = &match;
    std::string text = "x_px,y_px,flux,id,name,ra_deg,dec_deg,mag,residual_x_px,residual_y_px\n";
    std::vector<double> numbers;
    std::vector<SolvedStar> marks;
    jobs::Chart::Curve residuals{.look = jobs::Chart::Curve::Look::Markers};
    for (std::size_t i = 0; i < matchOf.size(); ++i) {
        const Detection& seen = solution.detections[i];
        const Star* star = matchOf[i] ? &catalog.stars()[matchOf[i]->source] : nullptr;
        const SkyPosition position = star ? skyPosition(star->at(epochYr)) : SkyPosition{NAN, NAN};
        const Place residual = star ? matchOf[i]->residual : Place(NAN, NAN);
        const std::array row{seen.pixel.x,    seen.pixel.y,    seen.flux,
                             position.raDeg,  position.decDeg, star ? std::round(1000.0 * star->mag) / 1000 : NAN,
                             residual.real(), residual.imag()};
        numbers.insert(numbers.end(), row.begin(), row.end());
        marks.push_back({seen.pixel, star != nullptr, star ? std::string(catalog.name(*star)) : ""});
        std::vector<std::string> cells;
        cells.reserve(row.size() + 2);
        for (const double value : row) cells.push_back(csvNumber(value));
        cells.insert(cells.begin() + 3, {star ? csvCell(catalog.identifier(*star)) : "", csvCell(marks.back().name)});
        text += join(cells, ",") + '\n';
        if (!star) continue;
        residuals.x.push_back(star->mag);
        residuals.y.push_back(std::max(std::abs(residual), 1e-6));
    }
    products.keepTable("stars", std::move(numbers),
                       {"x_px", "y_px", "flux", "ra_deg", "dec_deg", "mag", "residual_x_px", "residual_y_px"});
    products.show("residuals", jobs::Chart{{TEXT("Magnitude")}, {TEXT("Residual"), "px", true}, {residuals}});
    products.details = std::move(marks);
    return text;
}

PicturePtr pictureOfPhotograph(const Image<float>& photograph) {
    return std::make_shared<Picture>(
        Picture{photograph, {TEXT("Column"), "px"}, {TEXT("Row"), "px"}, TEXT("Signal"), "", true});
}

/// Whether the output is a picture with its WCS. Otherwise it is a table.
bool writesPicture(const jobs::Run& run, bool hasOnePicture) {
    if (!run.hasOutput()) return false;
    const std::string extension = toLower(run.outputFile().extension().string());
    if (extension == ".csv") return false;
    if (hasOnePicture && (extension.starts_with(".fit") || extension == ".fts")) return true;
    throw InputError(run.outputFile(),
                     TEXT("a solution is not written as %1; end the name in .csv, or for one picture in .fits"),
                     extension);
}

void writeSolvedPicture(const std::filesystem::path& path, Image<float> picture, const Solver& solver,
                        const Solution& solution, const FitsHeader& earlierCards) {
    const AttitudeFit& fit = *solution.fit;
    if (fit.plate.isMirrored) mirror(picture);
    std::pair view(solver.cameraOf(fit, true), fit.plate.attitude);
    RayOfPixel rayOf;
    if (view.first.lens == Lens::Fisheye)
        view = closestView(solver, solution); // Its projection has no room for a bend.
    else if (fit.isBent())
        rayOf = [&](const Pixel& pixel) { return solver.rayOf(fit, pixel); };
    FitsHeader header = wcsCards(Camera(view.first), pointingOf(view.second), rayOf);
    header.insert(header.end(), {{"ROWORDER", std::string("TOP-DOWN")},
                                 {"MIRRORED", fit.plate.isMirrored, "the input's left and right are swapped here"},
                                 {"STAREPOC", solver.observer().epochYr, "Julian epoch of the star positions"}});
    for (const FitsCard& card : earlierCards)
        if (std::ranges::count(header, card.key, &FitsCard::key) == 0) header.push_back(card);
    writeFitsImage(path, picture, header);
}

Report solveFolder(jobs::Run& run, const Setup& setup) {
    writesPicture(run, false);
    const Solver solver = solverForPhotographs(setup);
    Tracker tracker(solver);
    std::string text = "file,time_s,qx,qy,qz,qw,ra_deg,dec_deg,roll_deg,fov_deg,matched,rms_px,sigma_x_arcsec,sigma_y_"
                       "arcsec,sigma_z_arcsec,tracked\n";
    std::vector<double> numbers;
    Report last;
    Message firstFailure;
    int solved = 0, tracked = 0;
    const int count = static_cast<int>(setup.photographs.size());
    for (int i = 0; i < count; ++i) {
        const auto picture = photographOf(setup, i);
        const Solution solution =
            setup.solver.tracks ? tracker.next(*picture, run.job) : solver.solve(*picture, run.job);
        std::vector<double> row{setup.sequence.startS + i * setup.sequence.intervalS};
        if (solution.fit) {
            last = reportOfSolution(solver, solution);
            for (const auto& part : last["quaternion_xyzw"]) row.push_back(part);
            for (const char* key : {"ra_deg", "dec_deg", "roll_deg", "fov_deg", "matched", "rms_px", "sigma_x_arcsec",
                                    "sigma_y_arcsec", "sigma_z_arcsec"})
                row.push_back(last[key]);
            row.push_back(solution.wasTracked ? 1 : 0);
            ++solved;
            tracked += solution.wasTracked;
            if (i + 1 == count || (run.publish && run.job.snapshotDue())) {
                run.products.show("picture", pictureOfPhotograph(*picture));
                showStars(*setup.catalog, solver.observer().epochYr, solution, run.products);
                if (run.publish) run.publish(last);
            }
        } else if (firstFailure.empty()) {
            firstFailure = FilePosition(setup.photographs[i]).annotate(solver.whyUnsolved(solution, run.job));
        }
        row.resize(15, NAN);
        numbers.insert(numbers.end(), row.begin(), row.end());
        text += csvCell(setup.photographs[i].filename().string());
        for (const double value : row) text += ',' + csvNumber(value);
        text += '\n';
        run.job.setProgress(i + 1, count);
    }
    if (solved == 0) throw InputError(TEXT("%1"), firstFailure);
    if (solved < count)
        run.job.warn({TEXT("%1. Pictures that did not solve: %2 of %3"), firstFailure, count - solved, count});
    run.products.keepTable("attitudes", std::move(numbers),
                           {"time_s", "qx", "qy", "qz", "qw", "ra_deg", "dec_deg", "roll_deg", "fov_deg", "matched",
                            "rms_px", "sigma_x_arcsec", "sigma_y_arcsec", "sigma_z_arcsec", "tracked"});
    if (run.writes()) writeFile(run.outputFile(), text);
    last.update({{"frames", count}, {"solved", solved}, {"tracked", tracked}});
    return last;
}

Report runSolve(jobs::Run& run) {
    const auto& setup = run.setup<Setup>();
    if (setup.photograph && setup.centroids)
        throw InputError(TEXT("both a picture and centroids are given; leave one out"));
    if (!setup.photographs.empty()) return solveFolder(run, setup);
    const bool isFits = writesPicture(run, !setup.centroids);
    std::optional<Frame> frame;
    if (!setup.photograph && !setup.centroids) frame = renderFrame(setup, run.device(), run.job);
    const PicturePtr picture = frame              ? frame->picture
                               : setup.photograph ? pictureOfPhotograph(*setup.photograph)
                                                  : nullptr;
    const Solver solver = frame ? solverForFrames(setup, frame->view) : solverForPhotographs(setup);
    if (picture) run.products.show("picture", picture);
    const Solution solution =
        picture ? solver.solve(picture->pixels.host(), run.job) : solver.solve(*setup.centroids, run.job);
    if (!solution.fit) {
        const std::filesystem::path& path = setup.centroids ? setup.input.centroidFile : setup.input.photograph;
        const Message why = solver.whyUnsolved(solution, run.job);
        throw InputError(TEXT("%1"), path.empty() ? why : FilePosition(path).annotate(why));
    }
    const std::string table = showStars(*setup.catalog, solver.observer().epochYr, solution, run.products);
    Report report = reportOfSolution(solver, solution);
    if (frame) {
        const Vec3 error = trialOf(frame->view, solution.fit->plate.attitude).errorArcsec;
        report["error_arcsec"] = {{"across", std::hypot(error.x, error.y)}, {"about", std::abs(error.z)}};
    } else {
        Setup matched = setup;
        matchSolution(matched, solver, solution);
        proposeChanges(setup, matched, run.changes);
    }
    if (!run.writes()) return report;
    isFits ? writeSolvedPicture(run.outputFile(), picture->pixels.host(), solver, solution,
                                lastingCardsOf(setup.input.photograph))
           : writeFile(run.outputFile(), table);
    return report;
}

} // namespace

std::string csvNumber(double value) {
    return std::isfinite(value) ? formatNumber(value, 12) : "";
}

void proposeChanges(Setup before, Setup after, Settings& changes) {
    const Sections old = sections(before), changed = sections(after);
    for (std::size_t i = 0; i < old.size(); ++i)
        for (const FieldInfo* field : old[i].fields())
            // A choice that is left out would be inferred afresh from the other values.
            if (const Value value = changed[i].get(field->key);
                value != old[i].get(field->key) ||
                std::ranges::count(splitWords("camera.scale_from attitude.source"), old[i].name + '.' + field->key) > 0)
                if (old[i].name != "input" && changed[i].isEnabled(field->key))
                    changes.add(old[i].name + '.' + field->key, value);
}

jobs::Job solveJob(Sections sections, std::vector<jobs::Flag> flags) {
    using Kind = jobs::Panel::View::Kind;
    flags.insert(flags.begin(), {{"IMAGE", {"input.photograph"}}});
    return {
        .name = "solve",
        .help = TEXT(
            "Identify the stars of a picture, and find its attitude. Without a picture, solve the simulated frame."),
        .sections = std::move(sections),
        .flags = std::move(flags),
        .output = jobs::Output::OptionalFile,
        .outputHelp = TEXT("The picture with its WCS as .fits, or a .csv table of its stars. For a folder, a .csv "
                           "table of the attitudes."),
        .run = runSolve,
        .panel = {.label = TEXT("Solve"),
                  .views = {{"picture", TEXT("Identified stars"), Kind::Picture},
                            {"residuals", TEXT("Residuals"), Kind::Chart}},
                  .figures = {{"matched", TEXT("Matched")},
                              {"rms_px", TEXT("Residual"), "px"},
                              {"sigma_x_arcsec", TEXT("Sigma across"), "″"},
                              {"sigma_z_arcsec", TEXT("Sigma about"), "″"},
                              {"error_arcsec.across", TEXT("Error across"), "″"},
                              {"error_arcsec.about", TEXT("Error about"), "″"},
                              {"ra_deg", TEXT("Right ascension"), "°"},
                              {"dec_deg", TEXT("Declination"), "°"},
                              {"roll_deg", TEXT("Roll"), "°"},
                              {"fov_deg", TEXT("Field of view"), "°"},
                              {"mirrored", TEXT("Mirrored")}},
                  .saveLabel = TEXT("Save Solution…"),
                  .saveFilter = TEXT("FITS with WCS, or a CSV table (*.fits *.csv)"),
                  .isLive = true}};
}

} // namespace skybeam::stars
