#include "compute/lessons/commands.h"

#include "compute/core/files.h"
#include "compute/core/output_guard.h"
#include "compute/lessons/archive.h"
#include "compute/lessons/packing.h"
#include "compute/lessons/rich_text.h"
#include "compute/lessons/summary.h"

#include <nlohmann/json.hpp>

namespace skybeam::lessons {
namespace fs = std::filesystem;
namespace {

/// A pack may be the only copy of its lesson, and a table may have had marks added.
void requireRoomFor(const fs::path& out, bool force) {
    if (std::error_code unreadable; !force && fs::exists(out, unreadable))
        throw InputError(out, TEXT("the file exists; choose another name, or replace it with --force"));
}

Report reportOf(const QuestionSummary& summary) {
    const Answer& question = summary.question;
    Report report{{"step", question.step + 1},
                  {"question", plainTextOf(question.question)},
                  {"answered", summary.answered},
                  {"right", summary.right}};
    for (int number = 0; const QuestionSummary::Share& share : summary.shares) {
        const std::string prefix = question.kind == QuestionKind::Choice ? std::to_string(++number) + ". " : "";
        report["answers"][prefix + plainTextOf(share.label.english())] = share.count;
    }
    if (question.kind == QuestionKind::Choice) report["right_choice"] = question.right.low;
    if (summary.median) report["median"] = *summary.median;
    if (!question.unit.empty()) report["unit"] = question.unit;
    return report;
}

} // namespace

Report pack(const fs::path& lesson, const fs::path& out, bool force, const std::vector<jobs::Engine>& engines,
            const JobContext& job) {
    if (isLessonPack(lesson)) throw InputError(lesson, TEXT("this is a pack already; unpack it to change it"));
    const Lesson read = readLesson(lesson);
    requireRoomFor(out, force);
    const auto files = packLesson(read, jobs::findEngine(engines, read.workspace.name, read.workspace.where), out, job);
    return {{"pack", out.string()}, {"steps", read.steps.size()}, {"bytes", fs::file_size(out)}, {"files", files}};
}

Report unpack(const fs::path& packed, const fs::path& folder, const JobContext& job) {
    return {{"lesson", unpackArchive(packed, folder, job).string()}};
}

Report summary(const fs::path& folder, const fs::path& csv, bool force, const JobContext& job) {
    const ClassSummary all = summariseFolder(folder);
    for (const Message& warning : all.warnings) job.warn(warning);
    if (!csv.empty()) {
        requireNotAnInput(csv, all.files);
        requireRoomFor(csv, force);
        writeFile(csv, summaryCsv(all));
    }
    Report report;
    for (const LessonSummary& lesson : all.lessons) {
        Report entry{{"title", lesson.title}};
        for (const QuestionSummary& question : lesson.questions) entry["questions"].push_back(reportOf(question));
        for (const auto& [file, sheet] : lesson.students)
            entry["students"].push_back({{"name", sheet.student},
                                         {"file", file.string()},
                                         {"answered", sheet.givenCount()},
                                         {"right", sheet.rightCount()}});
        report["lessons"].push_back(std::move(entry));
    }
    return report;
}

} // namespace skybeam::lessons
