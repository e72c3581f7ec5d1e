#include "app/gui/reports/report.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/kept_results.h"
#include "app/gui/output_records.h"
#include "app/gui/page_document.h"
#include "app/gui/shelf/run_shelf.h"
#include "compute/core/files.h"
#include "compute/core/plain_text.h"
#include "compute/core/resources.h"
#include "compute/jobs/job.h"
#include "viewers/figure_export.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/reading_text.h"
#include "viewers/table_view.h"
#include "widgets/text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

using BlockKind = ReportBlock::Kind;

/// Collects a report on the window's thread. What takes time is left to `later`.
class ReportMaker {
    Q_DECLARE_TR_FUNCTIONS(skybeam::ReportMaker)
public:
    ReportMaker(WorkspacePage& page, const ReportWords& words)
        : page_(page),
          panel_(page.panels().inFront()),
          provenance_(provenanceOf(page, panel_ ? panel_->summary().objectName() : QString())) {
        if (panel_ && !page.results().originOf(panel_->summary().objectName()))
            throw InputError(TEXT("there is no result to report; press %1 first"), panel_->label().toStdString());
        chooseViews();
        addOpening(words);
        addViews();
        addParameters();
        add(BlockKind::Heading, tr("What to cite"));
        for (const QString& citation : citationsFor(page.info().name, provenance_.job()))
            add(BlockKind::Paragraph, citation);
    }

    ReportBlocks blocks;
    std::vector<std::function<void(ReportBlocks&)>> later;
    [[nodiscard]] const Provenance& provenance() const { return provenance_; }

private:
    void add(BlockKind kind, const QString& text) { blocks.push_back({kind, text}); }
    void addTable(std::vector<ReportBlock::Row> rows) { blocks.push_back({BlockKind::Table, {}, std::move(rows)}); }

    /// A panel's own views, or else those of no panel that belong to the present parameters.
    void chooseViews() {
        jobs_ = {panel_ ? panel_->name() : QString()};
        const auto panels = page_.panels().all();
        for (View* view : viewsInOrder(page_)) {
            const auto owner =
                std::ranges::find_if(panels, [&](const JobPanel* each) { return each->views().contains(view); });
            if ((owner == panels.end() ? nullptr : *owner) != panel_ || isCopy(*view)) continue;
            if (panel_ && view == &panel_->summary()) continue;
            const auto origin = panel_ ? nullptr : page_.results().originOf(view->objectName());
            if (origin && origin->isOld) {
                leftOut_ << view->title();
                continue;
            }
            if (origin) jobs_ << QString::fromStdString(origin->job);
            views_ << view;
        }
        const QStringList& mains = page_.workspace().mainViews();
        std::ranges::stable_partition(views_, [&](const View* view) { return mains.contains(view->objectName()); });
    }

    [[nodiscard]] QString withoutFolders(QString text) const {
        static const QRegularExpression folders(R"((?<![^\s'"(])\.{0,2}/(?:[^\s/]+/)+)");
        for (const StoredValue& each : provenance_.values()) {
            const fs::path path = each.isPath ? toString(each.value) : "";
            if (!path.has_parent_path()) continue;
            for (const fs::path& form : {fs::absolute(path), path})
                text.replace(fromPath(form), fromPath(nameWithoutFolders(path)));
        }
        return text.remove(folders);
    }

    /// That of the run which was made or restored last; null for a job that runs unasked, or has had no card.
    [[nodiscard]] CardPtr cardOf(const QString& job) const {
        const Shelf& shelf = *page_.shelf().current();
        const auto isOfJob = [&](const CardPtr& card) {
            return card && card->hasEnded() && card->study.empty() && card->job == job.toStdString();
        };
        if (job.isEmpty() || (panel_ && panel_->job().panel.isLive)) return nullptr;
        if (const CardPtr last = shelf.find(shelf.parent); isOfJob(last)) return last;
        const auto found = std::find_if(shelf.cards.rbegin(), shelf.cards.rend(), isOfJob);
        return found == shelf.cards.rend() ? nullptr : *found;
    }

    /// The card that was made or restored last, as long as the overview has the parameters that it left.
    [[nodiscard]] CardPtr cardOfOverview() const {
        const Shelf& shelf = *page_.shelf().current();
        CardPtr card = shelf.find(shelf.parent);
        if (!card || !card->hasEnded() || !card->study.empty() ||
            page_.panels().find(QString::fromStdString(card->job)))
            return nullptr;
        try {
            const RunContents& contents = card->contents.get();
            const Origin present = parametersOf({}, page_.workspace().sections());
            return haveSameValues(contents.unpack(contents.last()), present) ? card : nullptr;
        } catch (const InputError&) {
            return nullptr; // The banner has told of a damaged card.
        }
    }

    [[nodiscard]] QStringList warningsOfRuns() const {
        QStringList warnings = page_.loadWarnings();
        for (const QString& job : jobs_) {
            const CardPtr card = cardOf(job);
            if (card || job == jobs_[0]) warnings += card ? card->warnings : page_.lastWarnings(panel_ != nullptr);
        }
        warnings.removeDuplicates();
        return warnings;
    }

    void addOpening(ReportWords words) {
        if (const CardPtr card = panel_ ? cardOf(jobs_[0]) : cardOfOverview())
            words = {words.title.isEmpty() ? card->name : words.title, words.note.isEmpty() ? card->note : words.note};
        add(BlockKind::Title, words.title.isEmpty() ? page_.documentTitle().section('/', -1) : words.title);
        QStringList commands = jobs_.mid(1) << QString::fromStdString(provenance_.job());
        commands.removeDuplicates();
        commands.removeAll(QString());
        const QString command = (QString::fromStdString(provenance_.workspace()) + ' ' + commands.join(", ")).trimmed();
        add(BlockKind::Paragraph,
            tr("A report of “%1”, made by Skybeam %2 on %3.")
                .arg(command, QString::fromUtf8(version()), QDate::currentDate().toString(Qt::ISODate)));
        for (const QString& line : words.note.split('\n', Qt::SkipEmptyParts)) add(BlockKind::Paragraph, line);
        if (const auto& figures = panel_ ? panel_->figures() : page_.figures(); !figures.empty()) {
            add(BlockKind::Heading, tr("Key figures"));
            addTable({});
            for (const Figure& figure : figures) blocks.back().rows.push_back({{figure.label, figure.value}});
        } else if (panel_) {
            addRowsOf(panel_->summary());
        }
        QStringList warnings = warningsOfRuns();
        if (!provenance_.facts().isFinished || (!panel_ && page_.jobs().state() == JobState::Stopped))
            warnings.prepend(tr("Unfinished: the job was stopped."));
        if (!leftOut_.empty())
            warnings << tr("These views are older than the parameters, and are left out: %1").arg(leftOut_.join(", "));
        add(BlockKind::Heading, tr("Warnings"));
        if (warnings.empty()) warnings << tr("There were none.");
        for (const QString& warning : std::as_const(warnings)) add(BlockKind::Paragraph, withoutFolders(warning));
    }

    /// A long branch, such as a shape's coefficients, gives only its first rows, so that the others can be found.
    [[nodiscard]] std::vector<ReportBlock::Row> shortened(const std::vector<TableRow>& rows) const {
        const std::ptrdiff_t mostRows = std::ranges::count(rows, true, &TableRow::isHeading) > 2 ? 20 : 200;
        std::vector<ReportBlock::Row> shown;
        for (auto first = rows.begin(); first != rows.end();) {
            const auto end = std::ranges::find(first + 1, rows.end(), true, &TableRow::isHeading);
            const std::ptrdiff_t kept = std::min(end - first, mostRows + 1);
            for (const TableRow& row : std::span(first, first + kept)) {
                shown.push_back({.isHeading = row.isHeading});
                for (const TableCell& cell : row.cells) shown.back().cells << withoutFolders(cell.text);
            }
            if (kept < end - first) shown.push_back({{tr("%1 more rows are left out.").arg(end - first - kept)}});
            first = end;
        }
        return shown;
    }

    void addRowsOf(const View& view) {
        std::vector<ReportBlock::Row> shown = shortened(view.content().rows);
        add(BlockKind::Heading, view.title());
        for (auto& part : partsForPage(std::move(shown))) addTable(std::move(part));
    }

    void addMeasurements(const ImageView& view) {
        constexpr std::size_t mostRegions = 50;
        const RegionSet& set = view.layer().regionSet();
        if (set.bindsAll() || set.regions().empty()) return;
        QStringList titles;
        for (int i = 0; i < std::ssize(set.regions()); ++i) {
            const QString title = toQString(titleOf(set.regions()[i], i));
            titles << (set.hasRole(i) ? tr("%1: %2").arg(set.binding()->role, title) : title);
        }
        later.emplace_back([=, place = blocks.size(), regions = set.measured(), picture = view.shownPicture(),
                            grid = view.layer().grid(), fits = set.fitsGaussians()](ReportBlocks& all) {
            const JobContext job;
            const measure::Gauge gauge(picture->pixels, grid, regions, job);
            for (std::size_t i = 0; i < std::min(regions.size(), std::size_t{mostRegions}); ++i) {
                const measure::Measurement measurement = gauge.measure(i, fits);
                QStringList parts;
                for (const auto& reading : measurement.readings)
                    parts << tr("%1: %2").arg(toQString(reading.label), readingText(reading, grid));
                for (const Message& remark : measurement.remarks) parts << toQString(remark);
                all[place].rows.push_back({{titles[static_cast<qsizetype>(i)], parts.join("; ")}});
            }
        });
        addTable({{{tr("Region"), view.title()}, true}});
        if (const std::size_t count = set.regions().size(); count > mostRegions)
            add(BlockKind::Paragraph, tr("%1 more rows are left out.").arg(count - mostRegions));
    }

    void addViews() {
        constexpr double widthMm = 86; // Two fit side by side on A4.
        const auto isTable = [](const View* view) { return qobject_cast<const TableView*>(view) != nullptr; };
        if (!std::ranges::all_of(views_, isTable)) add(BlockKind::Heading, tr("Figures"));
        for (View* view : views_ | std::views::filter(std::not_fn(isTable))) {
            blocks.push_back({BlockKind::Figure, view->title(), {}, view->drawing(widthMm)});
            blocks.back().drawing.showsTitle = true;
        }
        for (const View* view : std::as_const(views_))
            if (const auto* image = qobject_cast<const ImageView*>(view)) addMeasurements(*image);
        for (const View* view : views_ | std::views::filter(isTable)) addRowsOf(*view);
    }

    void addParameters() {
        constexpr qsizetype longestValue = 200;
        const Sections present = page_.workspace().sections();
        std::vector<ReportBlock::Row> rows;
        std::vector<fs::path> inputs;
        std::string lastSection;
        for (const StoredValue& each : provenance_.values()) {
            const std::string name = each.name.substr(0, each.name.find('.'));
            const std::string key = each.name.substr(name.size() + 1);
            const auto section = std::ranges::find(present, name, &Section::name);
            const FieldInfo* const field = section == present.end() ? nullptr : section->find(key);
            const auto reads = [&](const QString& job) { return page_.results().reads(job, each.name); };
            // A panel's run has kept only the parameters that were in use.
            if ((!panel_ && field && !section->isEnabled(key)) || toString(each.value).empty() ||
                std::ranges::none_of(jobs_, reads))
                continue;
            if (std::exchange(lastSection, name) != name)
                rows.push_back({{field ? toQString(section->title) : QString::fromStdString(name), {}, {}}, true});
            if (each.isPath) inputs.emplace_back(toString(each.value));
            const std::string text = each.isPath ? nameWithoutFolders(inputs.back()) : toString(each.value);
            QString value = std::holds_alternative<double>(each.value) ? shortNumber(std::get<double>(each.value), 10)
                                                                       : QString::fromStdString(text);
            if (value.size() > longestValue)
                value = tr("%1… (the record has all of it)").arg(value.simplified().left(longestValue / 5));
            if (field && !field->unit.empty())
                value += QString::fromStdString(field->unit == "°" ? field->unit : ' ' + field->unit);
            rows.push_back({{field ? toQString(field->label) : QString(), value, QString::fromStdString(each.name)}});
        }
        add(BlockKind::Heading, tr("The parameters of this run"));
        addTable(std::move(rows));
        if (inputs.empty()) return;
        add(BlockKind::Heading, tr("Input files"));
        const std::vector<fs::path> named = page_.inputs();
        const bool areOfPage = page_.engine() && std::ranges::all_of(inputs, [&](const fs::path& input) {
                                   return std::ranges::any_of(named, [&](const fs::path& each) {
                                       return !each.empty() && fs::absolute(each) == fs::absolute(input);
                                   });
                               });
        later.emplace_back(
            [inputs, areOfPage, page = PageDocument(page_, {}), place = blocks.size()](ReportBlocks& all) {
                std::vector<fs::path> read = inputs;
                // A file may name others, as SHAPE's observations do.
                for (const fs::path& each : areOfPage ? page.document({}).load({}).inputs() : std::vector<fs::path>())
                    if (std::ranges::none_of(
                            read, [&](const fs::path& known) { return fs::absolute(known) == fs::absolute(each); }))
                        read.push_back(each);
                for (const auto& [path, checksum] : checksumsOf(read))
                    all[place].rows.push_back({{fromPath(nameWithoutFolders(path)), QString::fromStdString(checksum)}});
            });
        addTable({{{tr("File"), tr("Checksum")}, true}});
    }

    WorkspacePage& page_;
    const JobPanel* panel_;
    Provenance provenance_;
    QList<View*> views_;
    QStringList jobs_; ///< Those whose results are shown; an empty name is the page's own.
    QStringList leftOut_;
};

void dropControls(QString& text) {
    text = QString::fromStdString(withoutControls(text.replace('\n', ' ').replace('\t', ' ').toStdString()));
}

} // namespace

QList<View*> viewsInOrder(const WorkspacePage& page) {
    QList<View*> views = page.workspace().findChildren<View*>();
    views.removeIf([](const View* view) { return !view->hasContent(); });
    std::ranges::stable_sort(views, {}, [](const View* view) {
        const QPoint corner = view->isVisible() ? view->mapToGlobal(QPoint()) : QPoint();
        return std::tuple(!view->isVisible(), corner.y() / 100, corner.x());
    });
    return views;
}

FileWriter reportWriter(WorkspacePage& page, const fs::path& path, const ReportWords& words) {
    const std::string ending = endingOf(path);
    if (ending != ".pdf" && ending != ".html" && ending != ".htm")
        throw InputError(path, TEXT("a report is a PDF or an HTML file; end its name with .pdf or .html"));
    if (!page.isLoaded() || page.isWorking())
        throw InputError(TEXT("a report needs a result; let the job finish, or stop it"));
    page.results().noteState(page.state());
    const ReportMaker maker(page, words);
    const auto write = [path, ending, captured = maker.blocks, later = maker.later] {
        ReportBlocks blocks = captured;
        for (const auto& finish : later) finish(blocks);
        for (ReportBlock& block : blocks) {
            dropControls(block.text);
            for (ReportBlock::Row& row : block.rows) std::ranges::for_each(row.cells, dropControls);
        }
        const auto encode = ending == ".pdf" ? reportAsPdf : reportAsHtml;
        writeFile(path, encode(blocks, QString::fromStdString(recordFor(path))).toStdString());
    };
    return recorded(write, path, page, maker.provenance());
}

} // namespace skybeam
