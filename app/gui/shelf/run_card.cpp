#include "app/gui/shelf/run_card.h"

#include "widgets/field_editor.h"
#include "widgets/text.h"

#include <QCborArray>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

QCborValue cborOfValue(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on;
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<qint64>(*whole);
    if (const auto* number = std::get_if<double>(&value)) return *number;
    return QByteArray::fromStdString(std::get<std::string>(value));
}

Value valueOfCbor(const QCborValue& stored) {
    if (stored.isBool()) return stored.toBool();
    if (stored.isInteger()) return static_cast<std::int64_t>(stored.toInteger());
    if (stored.isDouble()) return stored.toDouble();
    return stored.toByteArray().toStdString();
}

std::pair<const Section*, const FieldInfo*> fieldNamed(const Sections& sections, const std::string& name) {
    const std::size_t dot = name.find('.');
    const auto section = std::ranges::find(sections, name.substr(0, dot), &Section::name);
    if (section == sections.end()) return {};
    return {&*section, section->find(name.substr(dot + 1))};
}

} // namespace

Parcel RunContents::pack(const Origin& origin) {
    QCborArray rows;
    for (const Origin::Parameter& each : origin.parameters) {
        Value value = each.value;
        if (each.isPath) {
            const fs::path path = toString(value);
            if (std::ranges::count(files, path) == 0) files.push_back(path);
            value = static_cast<std::int64_t>(std::ranges::find(files, path) - files.begin());
        }
        rows << QCborArray{cborOfValue(each.section), cborOfValue(each.key), cborOfValue(value), each.isPath,
                           each.isInUse};
    }
    const QCborArray all{cborOfValue(origin.job), origin.isFinished, origin.percentDone, origin.isOld, rows};
    return Parcel(QCborValue(all).toCbor());
}

Origin RunContents::unpack(const Parcel& parameters) const {
    const QCborArray all = QCborValue::fromCbor(parameters.bytes()).toArray();
    const auto text = [](const QCborValue& stored) { return stored.toByteArray().toStdString(); };
    Origin origin{text(all.at(0)), {}, all.at(1).toBool(), static_cast<int>(all.at(2).toInteger()), all.at(3).toBool()};
    const QCborArray rows = all.at(4).toArray();
    for (const auto& each : rows) {
        const QCborArray row = each.toArray();
        const auto place = static_cast<std::size_t>(row.at(2).toInteger());
        const bool isPath = row.at(3).toBool() && place < files.size();
        origin.parameters.push_back({text(row.at(0)), text(row.at(1)),
                                     isPath ? Value(files[place].string()) : valueOfCbor(row.at(2)), isPath,
                                     row.at(4).toBool()});
    }
    return origin;
}

const RunContents* RunCard::packedContents() const {
    return contents.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? &contents.get() : nullptr;
}

QString RunCard::title() const {
    return QString::number(number) + ' ' + (name.isEmpty() ? label : name);
}

QString RunCard::outcome() const {
    switch (state) {
    case State::Waiting: return tr("waiting");
    case State::Running: return percentDone < 0 ? tr("running") : tr("running, %1%").arg(percentDone);
    case State::Stopped: return percentDone < 0 ? tr("stopped") : tr("stopped at %1%").arg(percentDone);
    case State::Failed: return tr("failed");
    case State::Finished: break;
    }
    return seconds == 0 ? tr("kept") : tr("done in %1 s").arg(QLocale().toString(seconds, 'f', seconds < 1 ? 2 : 1));
}

QStringList RunCard::lineage() const {
    const RunContents* packed = packedContents();
    if (parent == 0 || !packed) return {};
    if (packed->changes.empty()) return {tr("The same parameters as run %1").arg(parent)};
    QStringList lines{tr("Since run %1:").arg(parent)};
    for (const QStringList& parts : packed->changes) {
        const QString form = parts.value(0);
        const QString subject = parts.size() < 3 ? parts.value(1) : tr("%1: %2").arg(parts[1], parts[2]);
        lines << (parts.size() < 2   ? form
                  : parts.size() < 5 ? form.arg(subject)
                                     : form.arg(subject, parts[3], parts[4]));
    }
    return lines;
}

CardPtr Shelf::find(int number) const {
    const auto found = std::ranges::lower_bound(cards, number, {}, &RunCard::number);
    return found != cards.end() && (*found)->number == number ? *found : nullptr;
}

Origin parametersOf(const std::string& job, const Sections& sections) {
    Origin origin{job};
    for (const Section& section : sections) {
        for (const FieldInfo* field : section.fields()) {
            if (!isWorthStoring(section, *field)) continue;
            Value value = section.get(field->key);
            const bool isPath = field->kind == FieldKind::Path && !toString(value).empty();
            if (isPath) value = fs::absolute(toString(value)).string();
            origin.parameters.push_back(
                {section.name, field->key, std::move(value), isPath, section.isEnabled(field->key)});
        }
    }
    return origin;
}

Origin parametersIn(const Settings& settings) {
    Origin origin;
    for (const Settings::Entry* entry : settings.entries()) {
        const std::size_t dot = entry->name.find('.');
        origin.parameters.push_back({entry->name.substr(0, dot), entry->name.substr(dot + 1), entry->value});
    }
    return origin;
}

Settings settingsOf(const Origin& origin) {
    Settings settings;
    for (const Origin::Parameter& each : origin.parameters) settings.add(each.section + '.' + each.key, each.value);
    return settings;
}

std::map<std::string, Value> valuesInUse(const Origin& origin) {
    std::map<std::string, Value> values;
    for (const Origin::Parameter& each : origin.parameters)
        if (each.isInUse)
            values[each.section + '.' + each.key] =
                each.isPath ? Value(fs::path(toString(each.value)).lexically_normal().string()) : each.value;
    return values;
}

bool haveSameValues(const Origin& a, const Origin& b) {
    return std::ranges::equal(valuesInUse(a), valuesInUse(b), [](const auto& one, const auto& other) {
        return one.first == other.first && isSameValue(one.second, other.second);
    });
}

std::pair<QString, QString> namesOfParameter(const Sections& sections, const std::string& name) {
    const auto [section, field] = fieldNamed(sections, name);
    if (field && !field->label.empty()) return {toQString(section->title), toQString(field->label)};
    return {QString::fromStdString(name).section('.', 0, 0), QString::fromStdString(name).section('.', 1)};
}

QString labelOfParameter(const Sections& sections, const std::string& name) {
    const auto [section, label] = namesOfParameter(sections, name);
    return RunCard::tr("%1: %2").arg(section, label);
}

QString shownParameter(const Sections& sections, const std::string& name, const Value& value) {
    constexpr std::size_t longestText = 60;
    const FieldInfo* field = fieldNamed(sections, name).second;
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (text->empty()) return RunCard::tr("none");
        if (field && field->kind == FieldKind::Path) return fromPath(fs::path(*text).filename());
        if (text->size() > longestText || text->find('\n') != std::string::npos) return {};
    }
    try {
        if (field) return shownValue(*field, field->accept(value));
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the name stands for another kind of field now.
    }
    return QString::fromStdString(toString(value));
}

bool isSameValue(const Value& a, const Value& b) {
    const auto* first = std::get_if<double>(&a);
    const auto* second = std::get_if<double>(&b);
    return a == b || (first && second && std::abs(*first - *second) <= 1e-10 * std::abs(*first));
}

} // namespace skybeam
