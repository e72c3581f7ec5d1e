#include "app/gui/page_document.h"

#include "app/gui/workspace_page.h"
#include "compute/jobs/fewest_values.h"

#include <algorithm>

namespace skybeam {

PageDocument::PageDocument(WorkspacePage& page, std::string job)
    : options{.device = page.compute().preference, .chooser = page.compute().chooser},
      engine_(page.engine()),
      cache_(page.inputCache()),
      job_(std::move(job)),
      values_(valuesOf(page.workspace().sections())) {}

jobs::Document PageDocument::document(const JobContext& context) const {
    Settings settings = settingsOf(jobs::fewestValues(*engine_, engine_->job({}), values_, cache_, context));
    settings.cache = cache_;
    return jobs::Document(*engine_, job_, settings);
}

std::function<StoredValues(const StoredValues&)> valueThinner(WorkspacePage& page) {
    return [engine = page.engine(), cache = page.inputCache()](const StoredValues& values) {
        const auto isMissing = [](const StoredValue& each) {
            std::error_code unreadable;
            return each.isPath && !toString(each.value).empty() &&
                   !std::filesystem::exists(toString(each.value), unreadable);
        };
        if (!engine || std::ranges::any_of(values, isMissing)) return values;
        return jobs::fewestValues(*engine, engine->job({}), values, cache, {});
    };
}

} // namespace skybeam
