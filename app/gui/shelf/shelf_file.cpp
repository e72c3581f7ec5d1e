#include "app/gui/shelf/shelf_file.h"

#include "app/gui/phrases.h"

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

template <class Enum>
Enum enumIn(const QVariant& stored, Enum last) {
    return static_cast<Enum>(std::clamp(stored.toInt(), 0, static_cast<int>(last)));
}

QVariant rawText(const std::string& text) {
    return QByteArray::fromStdString(text);
}

std::string rawTextIn(const QVariant& stored) {
    return stored.toByteArray().toStdString();
}

QVariant storedPhrases(const QStringList& texts) {
    QVariantList stored;
    for (const QString& text : texts) stored << storedPhrase(text);
    return stored;
}

QStringList phrasesIn(const QVariant& stored) {
    QStringList texts;
    for (const QVariant& each : stored.typeId() == QMetaType::QString ? QVariantList{stored} : stored.toList())
        texts << phraseIn(each);
    return texts;
}

QVariantMap storedStyle(const ImageStyle& style) {
    return {{"map", static_cast<int>(style.map)}, {"stretch", static_cast<int>(style.stretch)},
            {"low", style.lowPercentile},         {"high", style.highPercentile},
            {"symmetric", style.symmetric},       {"peaks", style.keepPeaks}};
}

ImageStyle styleIn(const QVariantMap& map) {
    const auto percent = [&](const char* key) { return std::max(0.0, std::min(100.0, map[key].toDouble())); };
    return {enumIn(map["map"], ColourMap::BlueRed),
            enumIn(map["stretch"], Stretch::Asinh),
            percent("low"),
            percent("high"),
            map["symmetric"].toBool(),
            map["peaks"].toBool()};
}

class ShelfWriter {
public:
    ShelfWriter(fs::path folder, ParcelPack& pack) : folder_(std::move(folder)), pack_(pack) {}

    QVariantMap storedCard(const RunCard& card) {
        QVariantList study;
        for (const StudyTerm& term : card.study) {
            QVariantList parts{rawText(term.kind), rawText(term.name), rawText(term.text)};
            for (const std::string& value : term.values) parts << rawText(value);
            study << QVariant(parts);
        }
        QVariantList figures;
        for (const Figure& figure : card.figures) figures << storedPhrases({figure.label, figure.value});
        return {{"number", card.number},
                {"parent", card.parent},
                {"job", rawText(card.job)},
                {"study", study},
                {"label", storedPhrase(card.label)},
                {"name", card.name},
                {"note", card.note},
                {"time", card.time.toSecsSinceEpoch()},
                {"state", static_cast<int>(card.state)},
                {"percent", card.percentDone},
                {"seconds", card.seconds},
                {"failure", card.failure},
                {"warnings", card.warnings},
                {"figures", figures},
                {"contents", storedContents(card.contents.get())}};
    }

private:
    QVariant storedPath(const fs::path& path) {
        const auto [entry, isNew] = paths_.try_emplace(path);
        if (isNew) entry->second = rawText(fs::proximate(path, folder_).string());
        return entry->second;
    }

    QVariantMap storedContents(const RunContents& contents) {
        QVariantList files;
        for (const fs::path& file : contents.files) files << storedPath(file);
        QVariantList checksums;
        for (const InputChecksum& input : contents.checksums)
            checksums << QVariant(QVariantList{storedPath(input.path), rawText(input.checksum)});
        QVariantList views;
        for (const CardView& view : contents.views)
            views << QVariantMap{{"name", view.name},
                                 {"title", storedPhrase(view.title)},
                                 {"kind", static_cast<int>(view.kind)},
                                 {"style", view.kind == ViewKind::Picture ? storedStyle(view.style) : QVariantMap()},
                                 {"role", static_cast<int>(view.role)},
                                 {"content", pack_.place(view.content)},
                                 {"origin", pack_.place(view.origin)}};
        QVariantList changes;
        for (const QStringList& parts : contents.changes) changes << storedPhrases(parts);
        return {{"files", files},
                {"checksums", checksums},
                {"start", pack_.place(contents.start)},
                {"end", pack_.place(contents.end)},
                {"proposal", pack_.place(contents.proposal)},
                {"data", pack_.place(contents.data)},
                {"views", views},
                {"thumbnail", contents.thumbnail},
                {"changes", changes}};
    }

    fs::path folder_;
    ParcelPack& pack_;
    std::map<fs::path, QVariant> paths_;
};

struct ShelfReader {
    fs::path folder;
    std::shared_ptr<const ParcelFile> parcels;
    qint64 start = 0;

    [[nodiscard]] Parcel parcelIn(const QVariant& place) const { return {place, parcels, start}; }
    [[nodiscard]] fs::path pathIn(const QVariant& stored) const { return folder / rawTextIn(stored); }

    [[nodiscard]] RunContents contentsIn(const QVariantMap& map) const {
        RunContents contents{.start = parcelIn(map["start"]),
                             .end = parcelIn(map["end"]),
                             .proposal = parcelIn(map["proposal"]),
                             .data = parcelIn(map["data"]),
                             .thumbnail = map["thumbnail"].toByteArray()};
        for (const QVariant& change : map["changes"].toList()) contents.changes << phrasesIn(change);
        for (const QVariant& file : map["files"].toList()) contents.files.push_back(pathIn(file));
        for (const QVariant& input : map["checksums"].toList())
            contents.checksums.push_back({pathIn(input.toList().value(0)), rawTextIn(input.toList().value(1))});
        for (const QVariant& each : map["views"].toList()) {
            const QVariantMap view = each.toMap();
            contents.views.push_back({view["name"].toString(), phraseIn(view["title"]),
                                      enumIn(view["kind"], ViewKind::Table), styleIn(view["style"].toMap()),
                                      enumIn(view["role"], CardView::Role::OfEarlierRun), parcelIn(view["content"]),
                                      parcelIn(view["origin"])});
        }
        return contents;
    }

    [[nodiscard]] CardPtr cardIn(const QVariantMap& map) const {
        std::promise<RunContents> contents;
        contents.set_value(contentsIn(map["contents"].toMap()));
        RunCard card{.number = map["number"].toInt(),
                     .parent = map["parent"].toInt(),
                     .job = rawTextIn(map["job"]),
                     .label = phraseIn(map["label"]),
                     .name = map["name"].toString(),
                     .note = map["note"].toString(),
                     .time = QDateTime::fromSecsSinceEpoch(map["time"].toLongLong()),
                     .state = enumIn(map["state"], RunCard::State::Failed),
                     .percentDone = map["percent"].toInt(),
                     .seconds = map["seconds"].toDouble(),
                     .failure = map["failure"].toString(),
                     .warnings = map["warnings"].toStringList(),
                     .contents = contents.get_future()};
        if (!card.hasEnded()) card.state = RunCard::State::Stopped;
        for (const QVariant& each : map["study"].toList()) {
            const QVariantList parts = each.toList();
            StudyTerm& term = card.study.emplace_back(rawTextIn(parts.value(0)), rawTextIn(parts.value(1)),
                                                      rawTextIn(parts.value(2)));
            for (const QVariant& value : parts.mid(3)) term.values.push_back(rawTextIn(value));
        }
        for (const QVariant& figure : map["figures"].toList()) {
            const QStringList parts = phrasesIn(figure);
            card.figures.push_back({parts.value(0), parts.value(1)});
        }
        return std::make_shared<const RunCard>(std::move(card));
    }
};

} // namespace

QVariantMap storedShelf(const Shelf& shelf, const fs::path& folder, ParcelPack& pack) {
    ShelfWriter writer(folder, pack);
    QVariantList cards;
    for (const CardPtr& card : shelf.cards) cards << writer.storedCard(*card);
    QVariantList log;
    for (const LogEntry& entry : shelf.log) {
        QVariantMap map{{"time", entry.time.toSecsSinceEpoch()},
                        {"kind", static_cast<int>(entry.kind)},
                        {"text", entry.text},
                        {"number", entry.run ? entry.run->number : 0}};
        if (entry.kind == LogEntry::Kind::Run && entry.run) map["run"] = writer.storedCard(*entry.run);
        log << map;
    }
    return {{"cards", cards}, {"log", log}, {"last", shelf.lastNumber}, {"parent", shelf.parent}};
}

Shelf shelfIn(const QVariantMap& stored, const fs::path& folder, const std::shared_ptr<const ParcelFile>& parcels,
              qint64 start) {
    const ShelfReader reader{folder, parcels, start};
    Shelf shelf{.lastNumber = stored["last"].toInt(), .parent = stored["parent"].toInt()};
    for (const QVariant& each : stored["cards"].toList()) {
        const CardPtr card = reader.cardIn(each.toMap());
        if (shelf.cards.empty() || card->number > shelf.cards.back()->number) shelf.cards.push_back(card);
        shelf.lastNumber = std::max(shelf.lastNumber, card->number);
    }
    std::map<int, CardPtr> runs;
    for (const QVariant& each : stored["log"].toList()) {
        const QVariantMap map = each.toMap();
        CardPtr& run = runs[map["number"].toInt()];
        if (map.contains("run")) run = reader.cardIn(map["run"].toMap());
        shelf.log.push_back({QDateTime::fromSecsSinceEpoch(map["time"].toLongLong()),
                             enumIn(map["kind"], LogEntry::Kind::Error), map["text"].toString(), run});
    }
    return shelf;
}

} // namespace skybeam
