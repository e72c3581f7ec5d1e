#include "compute/bindings/boundary.h"
#include "compute/lessons/commands.h"

#include <nlohmann/json.hpp>
#include <skybeam/lesson.hpp>

namespace skybeam::inline v1::lesson {
namespace fs = std::filesystem;
namespace {

JobResult resultOf(const Control& control, const std::function<Report(const JobContext&)>& command) {
    return atBoundary([&] {
        JobResult result;
        const auto warn = [&](const Message& message) { result.warnings.push_back(message.english()); };
        result.report =
            command(ControlAccess::contextOf(control, warn)).dump(-1, ' ', false, Report::error_handler_t::replace);
        return result;
    });
}

} // namespace

JobResult pack(const fs::path& file, const fs::path& out, bool force, const Control& control) {
    return resultOf(control,
                    [&](const JobContext& job) { return lessons::pack(file, out, force, makeEngines(), job); });
}

JobResult unpack(const fs::path& packed, const fs::path& folder, const Control& control) {
    return resultOf(control, [&](const JobContext& job) { return lessons::unpack(packed, folder, job); });
}

JobResult summary(const fs::path& folder, const fs::path& csv, bool force, const Control& control) {
    return resultOf(control, [&](const JobContext& job) { return lessons::summary(folder, csv, force, job); });
}

} // namespace skybeam::inline v1::lesson
