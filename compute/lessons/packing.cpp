#include "compute/lessons/packing.h"

#include "compute/core/files.h"
#include "compute/core/input_cache.h"
#include "compute/core/output_guard.h"
#include "compute/core/plain_text.h"
#include "compute/core/resources.h"
#include "compute/core/text.h"
#include "compute/jobs/document.h"
#include "compute/lessons/archive.h"
#include "compute/lessons/lesson_writer.h"

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

using Paths = std::set<fs::path>;

/// Absolute and without dots. Links stay, as data files name each other by way of them, unless ".." leaves one.
fs::path settled(const fs::path& path) {
    fs::path result;
    for (const fs::path& part : fs::absolute(path)) {
        if (std::error_code unreadable; part == "..")
            result = (fs::is_symlink(result, unreadable) ? fs::canonical(result) : result).parent_path();
        else if (part != "." && !part.empty())
            result /= part;
    }
    return result;
}

bool isBelow(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(path, folder).in2 == folder.end();
}

/// Loads scenes as the window would, apart from what their jobs find.
class SceneLoader {
public:
    SceneLoader(const jobs::Engine& engine, const JobContext& job) : engine_(engine), job_(job.reportingTo({})) {}

    /// Returns the files that the scene reads. It marks the scene's paths even if it throws.
    Paths load(Lesson& lesson, int index) {
        LessonScene& scene = lesson.scene({index});
        if (!scene.standsAlone() && scene.values.empty()) return {};
        jobs::Parameters parameters{.applied = standingAlone(lesson, index).values};
        Settings& settings = parameters.applied;
        settings.cache = cache_;
        settings.remove("output.");
        const auto mark = [&] {
            for (const Settings::Entry* entry : settings.entries())
                if (entry->isPath) scene.files.insert(entry->name);
        };
        try {
            parameters.loaded = (engine_.job({}).load ? engine_.job({}).load : engine_.load)(settings, job_);
        } catch (const InputError&) {
            mark();
            throw;
        }
        mark();
        settings.requireAllApplied();
        if (parameters.loaded.check) parameters.loaded.check(parameters.loaded, job_);
        Paths inputs;
        for (const fs::path& path : parameters.inputs()) inputs.insert(settled(path));
        return inputs;
    }

    Paths loadAll(Lesson& lesson) {
        Paths inputs;
        for (int index = 0; index < lesson.sceneCount(); ++index) inputs.merge(load(lesson, index));
        return inputs;
    }

private:
    const jobs::Engine& engine_;
    JobContext job_;
    std::shared_ptr<InputCache> cache_ = std::make_shared<InputCache>();
};

/// A pack holds no projects: their values go into the scenes that open them.
void takeInProjects(Lesson& lesson, const JobContext& job) {
    for (int index = 0; index < lesson.sceneCount(); ++index) {
        LessonScene& scene = lesson.scene({index});
        if (!scene.standsAlone()) continue;
        const fs::path project = scene.project;
        scene = standingAlone(lesson, index);
        scene.values.remove("output.");
        if (!scene.looks.hasSection("kept_results")) continue;
        scene.looks.remove("kept_results.");
        job.warn(scene.where.annotate(
            {TEXT("the results that were saved with %1 are not packed; give the step a job to run"), project}));
    }
}

/// A Measurement Set goes whole. Of any other folder only pictures go, or the files that were read from it.
void addContents(const fs::path& folder, Paths& inputs) {
    const bool isSet = fs::exists(folder / "table.dat");
    const auto next = inputs.upper_bound(folder);
    if (!isSet && next != inputs.end() && isBelow(*next, folder)) return;
    const auto pictures = splitWords(".png .jpg .jpeg .tif .tiff .fits .fit .fts");
    for (auto each = fs::recursive_directory_iterator(folder); each != fs::end(each); ++each) {
        if (!isSet) each.disable_recursion_pending();
        const bool isPicture = std::ranges::count(pictures, toLower(each->path().extension().string())) > 0;
        if (each->is_regular_file() && (isSet || isPicture)) inputs.insert(each->path());
    }
}

/// The names in a pack. Data keep their places beside each other, below the last folder that they share.
class PackLayout {
public:
    void addData(const fs::path& path) {
        fs::path& root = roots_[groupOf(path)];
        if (root.empty()) root = path.parent_path();
        while (!isBelow(path.parent_path(), root)) root = root.parent_path();
    }
    void addPicture(const fs::path& path) {
        pictures_.try_emplace(path, "pictures/" + std::to_string(pictures_.size() + 1) + '-' +
                                        safeFileName(path.filename().string()));
    }
    [[nodiscard]] std::string nameOf(const fs::path& path) const {
        const auto picture = pictures_.find(path);
        if (picture != pictures_.end()) return picture->second;
        const std::string group = groupOf(path);
        const auto root = roots_.find(group);
        // A value that no load has read names a file that is of no use to the student.
        if (root == roots_.end() || !isBelow(path, root->second)) return path.filename();
        return group / path.lexically_relative(root->second);
    }

private:
    static std::string groupOf(const fs::path& path) {
        return liesWithin(path, resourcePath("")) ? "built-in" : "data";
    }

    std::map<std::string, fs::path> roots_;
    std::map<fs::path, std::string> pictures_;
};

void requireSelfContained(const fs::path& pack, const jobs::Engine& engine, const JobContext& job) {
    const PassingFolder passing(pack.parent_path());
    Lesson lesson = readLesson(unpackArchive(pack, passing.path() / "trial", job));
    for (const fs::path& path : SceneLoader(engine, job).loadAll(lesson))
        if (!liesWithin(path, passing.path()) && !liesWithin(path, resourcePath("")))
            throw InputError(path, TEXT("one of the lesson's data files names this by its whole path, which will not "
                                        "hold on another computer; name it there by a relative path"));
}

} // namespace

void markFiles(Lesson& lesson, const jobs::Engine& engine, const JobContext& job) {
    SceneLoader loader(engine, job);
    for (int index = 0; index < lesson.sceneCount(); ++index) {
        try {
            loader.load(lesson, index);
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a faulty lesson must open, to be mended.
        }
    }
}

std::vector<std::string> packLesson(Lesson lesson, const jobs::Engine& engine, const fs::path& out,
                                    const JobContext& job) {
    if (!isLessonPack(out)) throw InputError(out, TEXT("a pack's name ends in %1; choose such a name"), packExtension);
    takeInProjects(lesson, job);
    Paths inputs = SceneLoader(engine, job).loadAll(lesson);
    for (const fs::path& path : Paths(inputs))
        if (fs::is_directory(path)) addContents(path, inputs);
    // The loads have passed, so a file that is missing belongs to a field that is not in use.
    std::erase_if(inputs, [](const fs::path& path) { return !fs::exists(path); });
    PackLayout layout;
    for (const fs::path& path : inputs) layout.addData(path);
    for (int index = 0; index < lesson.sceneCount(); ++index) {
        const fs::path& picture = lesson.scene({index}).picture;
        if (picture.empty()) continue;
        pictureFormatOf(picture);
        if (inputs.insert(settled(picture)).second) layout.addPicture(settled(picture));
    }
    requireNotAnInput(out, std::vector(inputs.begin(), inputs.end()));

    std::vector<PackedFile> files{
        {.name = safeFileName(out.stem().string()).append(lessonExtension),
         .bytes = formatLesson(lesson, [&](const fs::path& path) { return layout.nameOf(settled(path)); })}};
    for (const fs::path& path : inputs)
        files.push_back(fs::is_directory(path) ? PackedFile{layout.nameOf(path) + '/'}
                                               : PackedFile{layout.nameOf(path), path});
    PendingFile pending(out);
    writeArchive(pending.temporaryPath(), files, out, job);
    requireSelfContained(pending.temporaryPath(), engine, job);
    pending.commit();
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), &PackedFile::name);
    return names;
}

} // namespace skybeam
