#pragma once

#include "compute/jobs/document.h"

namespace skybeam {

class WorkspacePage;

/// A copy of a page's parameters, for the job layer. The window's thread makes it, and a worker uses it.
class PageDocument {
public:
    /// An empty job is the workspace's first.
    PageDocument(WorkspacePage& page, std::string job);

    /// It holds only the values that the defaults and the input files do not give.
    [[nodiscard]] jobs::Document document(const JobContext& context) const;

    jobs::RunOptions options;

private:
    std::shared_ptr<const jobs::Engine> engine_;
    std::shared_ptr<InputCache> cache_;
    std::string job_;
    StoredValues values_;
};

/// Returns a function for a worker, which leaves out of a page's values those that a project need not store. It throws
/// an InputError if they would not open again, unless that is for want of an input file, which the user can locate.
std::function<StoredValues(const StoredValues&)> valueThinner(WorkspacePage& page);

} // namespace skybeam
