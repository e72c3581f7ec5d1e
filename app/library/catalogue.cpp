#include "app/cli/flags.h"
#include "compute/bindings/boundary.h"

#include <nlohmann/json.hpp>
#include <skybeam/job.hpp>

namespace skybeam::inline v1 {
namespace {

Report describeFlag(const Command& command, const Flag& flag) {
    constexpr std::array kinds{"switch", "integer", "number", "choice", "string", "path"};
    Report parameters = Report::array();
    for (const std::string& key : flag.keys) {
        const auto [section, field] = findField(command, key);
        Report& parameter = parameters.emplace_back(Report{{"name", key},
                                                           {"type", kinds.at(static_cast<std::size_t>(field->kind))},
                                                           {"help", helpFor(*section, *field)}});
        std::visit([&](const auto& value) { parameter["default"] = value; }, section->get(field->key));
        for (const Choice& choice : field->choices) parameter["choices"].push_back(choice.key);
    }
    return {{"name", flag.name}, {"required", flag.required}, {"parameters", parameters}};
}

} // namespace

std::string describeJobs() {
    return atBoundary([] {
        Report all = Report::array();
        for (const CommandGroup& group : commandGroups()) {
            Report jobs = Report::array();
            for (const Command& command : group.commands) {
                Report& job = jobs.emplace_back(
                    Report{{"name", command.name}, {"help", command.help.source}, {"flags", Report::array()}});
                if (command.output != Output::None) job["output"] = command.outputHelp.source;
                for (const Flag& flag : allFlags(command)) job["flags"].push_back(describeFlag(command, flag));
            }
            all.push_back({{"name", group.name}, {"help", group.help.source}, {"jobs", jobs}});
        }
        return all.dump();
    });
}

} // namespace skybeam::inline v1
