#include "app/gui/opening.h"

#include "app/gui/kept_results.h"
#include "compute/core/files.h"
#include "compute/core/project.h"
#include "compute/core/provenance.h"
#include "compute/core/text.h"
#include "compute/measure/fits_cube.h"
#include "widgets/text.h"

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

Opening identifyProject(const fs::path& path, const std::vector<WorkspaceInfo>& workspaces) {
    Project project = readProject(path);
    const auto found = std::ranges::find(workspaces, project.workspace, &WorkspaceInfo::name);
    if (found == workspaces.end())
        throw InputError(path, TEXT("there is no workspace '%1'; skybeam --help lists them"),
                         excerpt(project.workspace));
    // A record describes its output, so Save must not write over it, let alone over a picture that holds it.
    const bool isRecord = project.record || makerOf(path);
    const QByteArray digest = isRecord ? QByteArray() : digestOf(readBytes(path));
    return {.workspace = static_cast<std::size_t>(found - workspaces.begin()),
            .settings = std::move(project.settings),
            .title = shortName(path),
            .isProject = true,
            .job = project.job,
            .file = std::make_shared<ProjectFile>(isRecord ? fs::path() : fs::absolute(path), shortName(path), digest,
                                                  project.study),
            .views = std::move(project.views),
            .digest = digest,
            .checksums = std::move(project.checksums)};
}

} // namespace

QString shortName(const fs::path& path) {
    const fs::path whole = fs::weakly_canonical(fs::absolute(path));
    return fromPath(whole.parent_path().filename() / whole.filename());
}

Opening identifyFiles(const std::vector<fs::path>& paths, const std::vector<WorkspaceInfo>& workspaces,
                      std::size_t preferred, bool asData) {
    for (const auto& path : paths)
        if (std::error_code unreadable; !fs::is_directory(path, unreadable)) requireInputFile(path);
    if (equalsIgnoringCase(paths.front().extension().string(), projectExtension)) {
        if (paths.size() > 1) throw InputError(paths[1], TEXT("a project names its own files; open it alone"));
        return identifyProject(paths.front(), workspaces);
    }
    std::exception_ptr firstTrouble;
    // Simulated visibilities are made in order to be imaged, so they are data.
    const bool isForViewing = workspaces[preferred].name == "images" && measure::startsAsFits(paths.front());
    if (!asData && !isForViewing && paths.size() == 1 &&
        !equalsIgnoringCase(paths.front().extension().string(), ".uvfits") && makerOf(paths.front())) {
        try {
            Opening opening = identifyProject(paths.front(), workspaces);
            opening.output = paths.front();
            return opening;
        } catch (const InputError&) {
            firstTrouble = std::current_exception(); // The FITS files of version 0.2.0 hold no whole project.
        }
    }
    // One workspace's trouble with a file must not keep it from the workspace that it belongs to.
    for (const bool mayGuess : {false, true}) {
        for (std::size_t i = 0; i < workspaces.size(); ++i) {
            const std::size_t index = (preferred + i) % workspaces.size();
            const WorkspaceInfo& info = workspaces[index];
            if (mayGuess && !info.guessFor) continue;
            try {
                if (auto settings = mayGuess ? info.guessFor(paths, i == 0) : info.settingsFor(paths))
                    return {index, std::move(*settings), shortName(paths.front())};
            } catch (const InputError&) {
                if (!firstTrouble) firstTrouble = std::current_exception();
            }
        }
    }
    if (firstTrouble) std::rethrow_exception(firstTrouble);
    QStringList kinds;
    for (const auto& each : workspaces) kinds << toQString(each.fileFilter).section(" (", 0, 0);
    throw InputError(paths.front(), TEXT("this is nothing that Skybeam opens; choose a project or one of these: %1"),
                     kinds.join("; ").toStdString());
}

Opening identifyExample(const std::string& name, const std::vector<WorkspaceInfo>& workspaces) {
    Opening opening = identifyProject(examplePath(name), workspaces);
    opening.file.reset();
    for (const auto& example : workspaces[opening.workspace].examples)
        if (example.name == name) opening.title = toQString({TEXT("Example: %1"), example.title});
    return opening;
}

} // namespace skybeam
