#include "app/gui/radio/radio_workspace.h"

#include "compute/radio/data/readers.h"

namespace skybeam::radio {
namespace {

std::optional<Settings> settingsFor(const std::vector<std::filesystem::path>& paths) {
    if (paths.size() != 1) return std::nullopt;
    const char* const key = holdsVisibilities(paths.front()) ? "input.file"
                            : holdsLayout(paths.front())     ? "array.layout"
                                                             : nullptr;
    if (!key) return std::nullopt;
    Settings settings;
    settings.add(key, paths.front().string());
    return settings;
}

} // namespace

WorkspaceInfo workspaceInfo() {
    return {.name = "radio",
            .title = TEXT("Radio"),
            .fileFilter =
                TEXT("Visibilities and arrays (*.uvfits *.uvf *.UVP *.fits *.vis table.dat *.txt *.csv *.cfg)"),
            .examples = {{"radio", TEXT("A radio galaxy")}, {"radio-wide-field", TEXT("A wide field")}},
            .deviceChecks = deviceChecks(),
            .settingsFor = settingsFor,
            .create = [] { return new RadioWorkspace; }};
}

} // namespace skybeam::radio
