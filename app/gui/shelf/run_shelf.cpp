#include "app/gui/shelf/run_shelf.h"

#include "widgets/text.h"

#include <QCborValue>

#include <algorithm>

namespace skybeam {
namespace {

QList<QStringList> changesBetween(const Origin& earlier, const Origin& later, const Sections& sections) {
    constexpr qsizetype mostListed = 20;
    const std::map<std::string, Value> before = valuesInUse(earlier);
    const std::map<std::string, Value> after = valuesInUse(later);
    const auto hasSection = [](const Origin& origin, const std::string& name) {
        return std::ranges::find(origin.parameters, name, &Origin::Parameter::section) != origin.parameters.end();
    };
    const auto titleOf = [&](const std::string& name) {
        const auto section = std::ranges::find(sections, name, &Section::name);
        return section == sections.end() ? QString::fromStdString(name) : toQString(section->title);
    };
    QList<QStringList> changes;
    std::string last;
    for (const Origin::Parameter& each : later.parameters) {
        if (std::exchange(last, each.section) != each.section && !hasSection(earlier, each.section))
            changes << QStringList{RunCard::tr("%1 added"), titleOf(each.section)};
        const std::string name = each.section + '.' + each.key;
        // One that has come into use has done so through another, which is listed.
        if (!each.isInUse || !before.contains(name) || isSameValue(before.at(name), after.at(name))) continue;
        const auto [title, label] = namesOfParameter(sections, name);
        const QString from = shownParameter(sections, name, before.at(name));
        const QString to = shownParameter(sections, name, each.value);
        changes << (from.isEmpty() || to.isEmpty() || from == to
                        ? QStringList{RunCard::tr("%1 changed"), title, label}
                        : QStringList{RunCard::tr("%1 %2, was %3"), title, label, to, from});
    }
    for (const Origin::Parameter& each : earlier.parameters)
        if (std::exchange(last, each.section) != each.section && !hasSection(later, each.section))
            changes << QStringList{RunCard::tr("%1 removed"), titleOf(each.section)};
    if (changes.size() > mostListed)
        return changes.first(mostListed) << QStringList{RunCard::tr("and %1 more"),
                                                        QString::number(changes.size() - mostListed)};
    return changes;
}

/// The user has gone on from the parent's result, or else has undone it and gone on from its start.
QList<QStringList> changesSince(const RunContents& parent, const Origin& start, const Sections& sections) {
    QList<QStringList> fromEnd = changesBetween(parent.unpack(parent.last()), start, sections);
    QList<QStringList> fromStart = changesBetween(parent.unpack(parent.start), start, sections);
    return fromStart.size() < fromEnd.size() ? fromStart : fromEnd;
}

void packOutput(RunContents& contents, const RunOutput& output) {
    if (output.end) contents.end = contents.pack(*output.end);
    if (!output.proposal.empty()) contents.proposal = contents.pack(parametersIn(output.proposal));
    if (output.data) contents.data = Parcel(QCborValue::fromVariant(output.data()).toCbor());
    for (const RunOutput::Shown& each : output.views) {
        if (each.content.picture && !isReadable(*each.content.picture)) continue;
        CardView& view = contents.views.emplace_back(each.view);
        view.content = Parcel(bytesOfContent(each.content));
        if (each.origin) view.origin = contents.pack(*each.origin);
        if (contents.thumbnail.isEmpty() && !each.origin) contents.thumbnail = thumbnailOf(view, each.content);
    }
}

void readAllOf(const RunContents& contents) {
    for (const Parcel* parcel : {&contents.start, &contents.end, &contents.proposal, &contents.data})
        static_cast<void>(parcel->bytes());
    for (const CardView& view : contents.views)
        for (const Parcel* parcel : {&view.content, &view.origin}) static_cast<void>(parcel->bytes());
}

} // namespace

RunShelf::RunShelf() {
    worker_.setMaxThreadCount(1);
}

RunShelf::~RunShelf() {
    ++checks_;
    worker_.waitForDone(); // A save may be waiting for a card.
}

void RunShelf::show(std::shared_ptr<Shelf> shelf) {
    if (shelf == shelf_) return;
    shelf_ = std::move(shelf);
    ++revision_;
    ++checks_;
    emit replaced();
    emit changed();
}

void RunShelf::checkParcels() {
    constexpr int whenIdle = -1;
    for (const CardPtr& card : shelf_->cards) {
        const auto check = [this, card, number = checks_.load()] {
            try {
                if (number == checks_) readAllOf(card->contents.get());
            } catch (const std::exception& error) {
                ++checks_;
                QMetaObject::invokeMethod(this,
                                          [this, why = skybeam::describe(error)] { emit damaged(toQString(why)); });
            }
        };
        worker_.start(check, whenIdle);
    }
}

RunShelf::Ticket RunShelf::add(RunCard card, const Origin& start, const Sections& sections) {
    card.number = ++shelf_->lastNumber;
    card.parent = std::exchange(shelf_->parent, card.number);
    if (!shelf_->find(card.parent)) card.parent = 0;
    card.time = QDateTime::currentDateTime();
    Ticket ticket{shelf_, card.number};
    shelf_->cards.push_back(std::make_shared<const RunCard>(std::move(card)));
    setStart(ticket, start, sections);
    return ticket;
}

void RunShelf::setStart(const Ticket& ticket, const Origin& start, const Sections& sections) {
    const CardPtr card = ticket.shelf->find(ticket.number);
    if (!card) return;
    repack(ticket, [start, sections, parent = ticket.shelf->find(card->parent)](RunContents& contents) {
        contents.start = contents.pack(start);
        std::vector<std::filesystem::path> inputs;
        for (const Origin::Parameter& each : start.parameters)
            if (each.isPath && each.isInUse) inputs.emplace_back(toString(each.value));
        contents.checksums = checksumsOf(inputs);
        try {
            if (parent) contents.changes = changesSince(parent->contents.get(), start, sections);
        } catch (const InputError&) {
            contents.changes = {QStringList{tr("unknown, since that run is damaged")}};
        }
    });
}

void RunShelf::begin(const Ticket& ticket) {
    update(ticket, true, [](RunCard& card) {
        card.state = RunCard::State::Running;
        card.time = QDateTime::currentDateTime();
    });
    if (const CardPtr card = ticket.shelf->find(ticket.number))
        append(ticket, {.kind = LogEntry::Kind::Run, .text = tr("Run %1").arg(card->title()), .run = card});
}

void RunShelf::setProgress(const Ticket& ticket, double progress) {
    const int percent = progress < 0 ? -1 : static_cast<int>(100 * progress);
    if (const CardPtr card = ticket.shelf->find(ticket.number); card && card->percentDone != percent)
        update(ticket, false, [percent](RunCard& changed) { changed.percentDone = percent; });
}

void RunShelf::finish(const Ticket& ticket, const Ending& ending, RunOutput output) {
    const std::vector<Figure> figures = output.figures;
    repack(ticket, [output = std::move(output)](RunContents& contents) { packOutput(contents, output); });
    update(ticket, true, [&](RunCard& card) {
        card.state = ending.state;
        card.percentDone = ending.percentDone;
        card.seconds = ending.seconds;
        card.failure = ending.failure;
        card.warnings = ending.warnings;
        card.figures = figures;
    });
    const CardPtr card = ticket.shelf->find(ticket.number);
    const std::vector<LogEntry>& entries = ticket.shelf->log;
    const auto begun = std::find_if(entries.rbegin(), entries.rend(), [&](const LogEntry& entry) {
        return entry.run && entry.run->number == ticket.number;
    });
    const CardPtr run = begun == entries.rend() ? nullptr : begun->run;
    for (const QString& warning : ending.warnings) append(ticket, {.text = warning, .run = run});
    if (!ending.failure.isEmpty()) append(ticket, {.kind = LogEntry::Kind::Error, .text = ending.failure, .run = run});
    if (card && run && ending.seconds > 0)
        append(ticket, {.kind = LogEntry::Kind::Outcome,
                        .text = tr("Run %1: %2").arg(card->title(), card->outcome()),
                        .run = run});
}

void RunShelf::describe(int number, const QString& name, const QString& note) {
    if (const CardPtr card = shelf_->find(number); !card || (card->name == name && card->note == note)) return;
    update({shelf_, number}, true, [&](RunCard& card) {
        card.name = name;
        card.note = note;
    });
}

void RunShelf::remove(const QList<int>& numbers) {
    for (const int number : numbers) {
        const CardPtr card = shelf_->find(number);
        if (!card) continue;
        if (shelf_->parent == number) shelf_->parent = card->parent;
        std::erase(shelf_->cards, card);
        emit cardChanged(number);
    }
    noteWork(*shelf_);
}

void RunShelf::noteRestored(int number) {
    const int before = std::exchange(shelf_->parent, number);
    emit cardChanged(before);
    emit cardChanged(number);
}

void RunShelf::log(LogEntry::Kind kind, const QString& text) {
    for (auto entry = shelf_->log.rbegin(); entry != shelf_->log.rend() && entry->kind != LogEntry::Kind::Run; ++entry)
        if (entry->text == text) return;
    append({shelf_}, {.kind = kind, .text = text});
}

void RunShelf::append(const Ticket& ticket, LogEntry entry) {
    entry.time = QDateTime::currentDateTime();
    ticket.shelf->log.push_back(std::move(entry));
    if (ticket.shelf == shelf_) emit logged();
}

void RunShelf::saved(Shelf& shelf, unsigned revision) {
    shelf.savedRevision = std::max(shelf.savedRevision, revision);
    ++revision_;
    emit changed();
}

void RunShelf::noteWork(Shelf& shelf) {
    ++revision_;
    if (shelf.revision++ == shelf.savedRevision) emit changed();
}

void RunShelf::update(const Ticket& ticket, bool isWork, const std::function<void(RunCard&)>& change) {
    const CardPtr before = ticket.shelf->find(ticket.number);
    if (!before) return;
    auto card = std::make_shared<RunCard>(*before);
    change(*card);
    *std::ranges::find(ticket.shelf->cards, before) = card;
    if (isWork) noteWork(*ticket.shelf);
    if (ticket.shelf == shelf_) emit cardChanged(ticket.number);
}

void RunShelf::repack(const Ticket& ticket, const std::function<void(RunContents&)>& fill) {
    const CardPtr card = ticket.shelf->find(ticket.number);
    if (!card) return;
    const auto promise = std::make_shared<std::promise<RunContents>>();
    ++packing_;
    update(ticket, true, [&](RunCard& changed) { changed.contents = promise->get_future(); });
    worker_.start([this, ticket, fill, promise, before = card->contents] {
        RunContents contents = before.valid() ? before.get() : RunContents();
        QString trouble;
        try {
            fill(contents);
        } catch (const std::exception& error) {
            trouble = toQString(skybeam::describe(error));
        }
        promise->set_value(std::move(contents));
        QMetaObject::invokeMethod(this, [this, ticket, trouble] {
            --packing_;
            if (!trouble.isEmpty())
                emit damaged(tr("The card of run %1 is not whole: %2").arg(ticket.number).arg(trouble));
            if (ticket.shelf == shelf_) emit cardChanged(ticket.number);
        });
    });
}

void RunShelf::whenPacked(QObject* context, const std::function<void()>& then) {
    if (!isPacking()) return then();
    worker_.start([this, then, alive = QPointer(context)] {
        QMetaObject::invokeMethod(this, [then, alive] {
            if (alive) then();
        });
    });
}

} // namespace skybeam
