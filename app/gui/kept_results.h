#pragma once

#include "app/gui/workspace.h"
#include "compute/core/project.h"
#include "viewers/view_content.h"

// The results that a project keeps beside its parameters, and the file that holds them.
namespace skybeam {

class ParcelPack;
struct Shelf;

/// The run of a long job that has made a result.
struct Origin {
    struct Parameter {
        std::string section;
        std::string key;
        Value value;
        bool isPath = false;
        bool isInUse = true; ///< Only a card keeps the others too.
    };

    std::string job;
    std::vector<Parameter> parameters; ///< Those in use when it started.
    bool isFinished = false;
    int percentDone = -1; ///< Negative if the job reports no progress.
    bool isOld = false;   ///< The page's parameters have moved on since.
    /// A digest of the page's parameters for which the result is current. It is not stored in files.
    std::optional<std::size_t> currentFor;
    bool wentOn = false; ///< It left the views unfinished, and went on out of sight. That is not stored either.
};

struct KeptView {
    QString name;
    bool isInFront = false;
    std::shared_ptr<Origin> origin; ///< Null for a view that the page computes afresh, which has no `content` here.
    ViewContent content;
    std::optional<ViewContent> pinned;
    std::vector<std::string> pinnedParameters; ///< As "section.key = value".
    Comparison comparison = Comparison::None;
    /// The rest of a panel's result goes with its table of key figures: those in the strip, and what it offers to set.
    std::optional<std::vector<Figure>> figures;
    Origin proposal;
};

struct KeptResults {
    std::vector<KeptView> views;
    Workspace::KeptData data;
    bool isCurrent = true; ///< Whether the project's parameters are those that were saved with the results.
    std::shared_ptr<const Shelf> shelf;
    bool leavesPins = false; ///< The views keep the pins that they have.
};

/// A view's content on its own, as a card keeps it. The second throws an InputError if its parts do not fit together.
QByteArray bytesOfContent(const ViewContent& content);
ViewContent contentOfBytes(const QByteArray& bytes);

/// What a project file's bytes are known by.
QByteArray digestOf(std::string_view projectText);

/// NAME.skybeam-results for NAME.skybeam.
std::filesystem::path resultsPathOf(const std::filesystem::path& project);
/// The value among a project's views that names the file of its results.
StoredValue resultsLink(const std::filesystem::path& project);

/// Writes a project, and its results if it has any. Both are on the disk whole before either replaces its predecessor.
/// The bulk of the shelf goes into the file of results, or else into a pack with a file of its own in the same folder.
void writeProjectFiles(const std::filesystem::path& project, const std::string& text, const KeptResults* results,
                       ParcelPack* ownPack = nullptr);

/// Reads the results that a project's views name, or returns null if they name none. `digest` is the project's. It
/// throws an InputError if they are missing or damaged.
std::shared_ptr<const KeptResults> readKeptResults(Settings& views, const QByteArray& digest);

} // namespace skybeam
