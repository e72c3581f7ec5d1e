#include "app/gui/kept_results.h"

#include "app/gui/packed_numbers.h"
#include "app/gui/phrases.h"
#include "app/gui/shelf/shelf_file.h"
#include "compute/core/files.h"
#include "compute/core/stamps.h"

#include <QCborValue>
#include <QCryptographicHash>

#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

constexpr int resultsFormat = 2;
/// Since format 2 a file starts with this, and with sixteen hexadecimal digits each for its map's size and checksum.
constexpr std::string_view resultsMark = "Skybeam results\n";
constexpr qint64 resultsHeadSize = resultsMark.size() + 32;
constexpr const char* linkName = "kept_results";

/// Thrown where the parts of a results file do not fit together.
struct DamagedResults : std::exception {};

template <class Items, class Convert>
QVariant listOf(const Items& items, const Convert& convert) {
    QVariantList list;
    for (const auto& item : items) list << QVariant(convert(item));
    return list;
}

template <class Convert>
auto itemsOf(const QVariant& list, const Convert& convert) {
    std::vector<decltype(convert(QVariantMap()))> items;
    for (const QVariant& item : list.toList()) items.push_back(convert(item.toMap()));
    return items;
}

/// Names and units are stored as bytes, since a file's name need not be valid text.
QVariant bytesOf(const std::string& text) {
    return QByteArray::fromStdString(text);
}

std::string textIn(const QVariant& bytes) {
    return bytes.toByteArray().toStdString();
}

QVariantMap storedAxis(const Axis& axis) {
    return {{"label", bytesOf(axis.label.english())},
            {"unit", bytesOf(axis.unit)},
            {"first", axis.first},
            {"step", axis.step}};
}

Axis axisIn(const QVariantMap& map) {
    Axis axis{Message::plain(textIn(map["label"])), textIn(map["unit"]), map["first"].toDouble(),
              map["step"].toDouble()};
    if (!std::isfinite(axis.first + axis.step)) throw DamagedResults();
    return axis;
}

QVariantMap storedPicture(const Picture& picture) {
    return {{"width", picture.pixels.width()},
            {"pixels", packed(picture.pixels.host())},
            {"x", storedAxis(picture.x)},
            {"y", storedAxis(picture.y)},
            {"label", bytesOf(picture.valueLabel.english())},
            {"unit", bytesOf(picture.valueUnit)},
            {"first_row_on_top", picture.firstRowOnTop}};
}

PicturePtr pictureIn(const QVariantMap& map) {
    if (map.isEmpty()) return nullptr;
    const auto pixels = unpacked<float>(map["pixels"]);
    const int width = map["width"].toInt();
    if (width <= 0 || pixels.empty() || pixels.size() % width != 0) throw DamagedResults();
    Picture picture{Image<float>(width, static_cast<int>(pixels.size() / width)),
                    axisIn(map["x"].toMap()),
                    axisIn(map["y"].toMap()),
                    Message::plain(textIn(map["label"])),
                    textIn(map["unit"]),
                    map["first_row_on_top"].toBool()};
    std::ranges::copy(pixels, picture.pixels.begin());
    return std::make_shared<const Picture>(std::move(picture));
}

QVariantMap storedPlotAxis(const PlotAxis& axis) {
    return {{"label", axis.label}, {"unit", axis.unit}, {"log", axis.logarithmic}, {"reversed", axis.reversed}};
}

PlotAxis plotAxisIn(const QVariantMap& map) {
    return {map["label"].toString(), map["unit"].toString(), map["log"].toBool(), map["reversed"].toBool()};
}

QVariantMap storedCurve(const PlotCurve& curve) {
    const Series& series = *curve.series;
    return {{"name", series.name},
            {"x", packed(series.x)},
            {"y", packed(series.y)},
            {"look", static_cast<int>(series.look)},
            {"colour", series.colour}};
}

PlotCurve curveIn(const QVariantMap& map) {
    const auto look = static_cast<Series::Look>(map["look"].toInt());
    Series series{map["name"].toString(), unpacked(map["x"]), unpacked(map["y"]),
                  std::clamp(look, Series::Look::Line, Series::Look::Dots), std::max(0, map["colour"].toInt())};
    if (series.x.size() != series.y.size()) throw DamagedResults();
    return {std::make_shared<const Series>(std::move(series)), map["name"].toString()};
}

QVariantMap storedRow(const TableRow& row) {
    const auto storedCell = [](const TableCell& cell) {
        QVariantMap map{{"text", cell.text}};
        if (cell.number) map["number"] = *cell.number;
        return map;
    };
    return {{"cells", listOf(row.cells, storedCell)}, {"heading", row.isHeading}};
}

TableRow rowIn(const QVariantMap& map) {
    const auto cellIn = [](const QVariantMap& cell) {
        return TableCell{cell["text"].toString(),
                         cell.contains("number") ? std::optional(cell["number"].toDouble()) : std::nullopt};
    };
    return {itemsOf(map["cells"], cellIn), map["heading"].toBool()};
}

QVariantMap storedMesh(const SceneMesh& mesh) {
    return {{"points", packed(mesh.points)},
            {"triangles", packed(mesh.triangles)},
            {"colour", mesh.colour.rgba()},
            {"colours", packed(mesh.triangleColours)},
            {"smooth", mesh.smooth}};
}

SceneMesh meshIn(const QVariantMap& map) {
    SceneMesh mesh{unpacked<ScenePoint>(map["points"]), unpacked<std::array<int, 3>>(map["triangles"]),
                   QColor::fromRgba(map["colour"].toUInt()), unpacked<QRgb>(map["colours"]), map["smooth"].toBool()};
    if (!mesh.triangleColours.empty() && mesh.triangleColours.size() != mesh.triangles.size()) throw DamagedResults();
    for (const ScenePoint& point : mesh.points)
        if (!std::isfinite(point[0] + point[1] + point[2])) throw DamagedResults();
    for (const auto& corners : mesh.triangles)
        if (std::ranges::min(corners) < 0 || std::ranges::max(corners) >= std::ssize(mesh.points))
            throw DamagedResults();
    return mesh;
}

QVariantMap storedScene(const Scene& scene) {
    return {{"meshes", listOf(scene.meshes, storedMesh)}, {"unit", scene.unit}};
}

std::shared_ptr<const Scene> sceneIn(const QVariantMap& map) {
    if (map.isEmpty()) return nullptr;
    return std::make_shared<const Scene>(
        Scene{.meshes = itemsOf(map["meshes"], meshIn), .unit = map["unit"].toString()});
}

QVariantMap storedContent(const ViewContent& content) {
    const QRectF& area = content.mapArea;
    return {{"picture", content.picture ? storedPicture(*content.picture) : QVariantMap()},
            {"pixel_aspect", content.pixelAspect},
            {"x", storedPlotAxis(content.plot.axes[0])},
            {"y", storedPlotAxis(content.plot.axes[1])},
            {"curves", listOf(content.plot.curves, storedCurve)},
            {"map_area", packed(std::array{area.x(), area.y(), area.width(), area.height()})},
            {"rows", listOf(content.rows, storedRow)},
            {"caption", content.caption},
            {"scene", content.scene ? storedScene(*content.scene) : QVariantMap()}};
}

ViewContent contentIn(const QVariantMap& map) {
    const auto area = unpacked(map["map_area"]);
    const double aspect = map["pixel_aspect"].toDouble();
    if (area.size() != 4 || !(aspect >= 0 && aspect < 1e6)) throw DamagedResults();
    return {pictureIn(map["picture"].toMap()),
            aspect,
            {{plotAxisIn(map["x"].toMap()), plotAxisIn(map["y"].toMap())}, itemsOf(map["curves"], curveIn)},
            {area[0], area[1], area[2], area[3]},
            itemsOf(map["rows"], rowIn),
            map["caption"].toString(),
            sceneIn(map["scene"].toMap())};
}

QVariant storedValue(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on;
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<qlonglong>(*whole);
    if (const auto* number = std::get_if<double>(&value)) return *number;
    return bytesOf(std::get<std::string>(value));
}

Value valueIn(const QVariant& stored) {
    switch (stored.typeId()) {
    case QMetaType::Bool: return stored.toBool();
    case QMetaType::LongLong: return static_cast<std::int64_t>(stored.toLongLong());
    case QMetaType::Double: return stored.toDouble();
    default: return textIn(stored);
    }
}

/// Paths are stored as seen from `folder`, so that a project and its results can move together.
QVariantMap storedOrigin(const Origin& origin, const fs::path& folder) {
    const auto storedParameter = [&](const Origin::Parameter& each) {
        const Value value = each.isPath ? Value(fs::proximate(toString(each.value), folder).string()) : each.value;
        return QVariantMap{{"section", bytesOf(each.section)},
                           {"key", bytesOf(each.key)},
                           {each.isPath ? "path" : "value", storedValue(value)}};
    };
    return {{"job", bytesOf(origin.job)},
            {"parameters", listOf(origin.parameters, storedParameter)},
            {"finished", origin.isFinished},
            {"percent", origin.percentDone},
            {"old", origin.isOld}};
}

Origin originIn(const QVariantMap& map, const fs::path& folder) {
    const auto parameterIn = [&](const QVariantMap& each) {
        const bool isPath = each.contains("path");
        return Origin::Parameter{textIn(each["section"]), textIn(each["key"]),
                                 isPath ? Value((folder / textIn(each["path"])).string()) : valueIn(each["value"]),
                                 isPath};
    };
    return {textIn(map["job"]), itemsOf(map["parameters"], parameterIn), map["finished"].toBool(),
            map["percent"].toInt(), map["old"].toBool()};
}

QVariantMap storedView(const KeptView& view, const fs::path& folder) {
    QVariantMap map{{"name", view.name}, {"in_front", view.isInFront}};
    if (view.origin)
        map.insert({{"origin", storedOrigin(*view.origin, folder)}, {"content", storedContent(view.content)}});
    const auto storedFigure = [](const Figure& figure) {
        return QVariantMap{{"label", storedPhrase(figure.label)}, {"value", figure.value}};
    };
    if (view.figures)
        map.insert(
            {{"figures", listOf(*view.figures, storedFigure)}, {"proposal", storedOrigin(view.proposal, folder)}});
    if (view.pinned)
        map.insert({{"pinned", storedContent(*view.pinned)},
                    {"pinned_parameters", listOf(view.pinnedParameters, bytesOf)},
                    {"comparison", static_cast<int>(view.comparison)}});
    return map;
}

KeptView viewIn(const QVariantMap& map, const fs::path& folder, bool isCurrent) {
    KeptView view{map["name"].toString(), map["in_front"].toBool()};
    if (map.contains("origin")) {
        view.origin = std::make_shared<Origin>(originIn(map["origin"].toMap(), folder));
        view.origin->isOld = view.origin->isOld || !isCurrent;
        view.content = contentIn(map["content"].toMap());
    }
    const auto figureIn = [](const QVariantMap& each) {
        return Figure{phraseIn(each["label"]), each["value"].toString()};
    };
    if (map.contains("figures")) view.figures = itemsOf(map["figures"], figureIn);
    if (isCurrent) view.proposal = originIn(map["proposal"].toMap(), folder);
    if (map.contains("pinned")) view.pinned = contentIn(map["pinned"].toMap());
    for (const QVariant& line : map["pinned_parameters"].toList()) view.pinnedParameters.push_back(textIn(line));
    view.comparison =
        std::clamp(static_cast<Comparison>(map["comparison"].toInt()), Comparison::None, Comparison::Difference);
    return view;
}

fs::path folderOf(const fs::path& file) {
    return fs::absolute(file).parent_path();
}

/// Empty if the bytes are cut off, since what Qt has parsed of those is not safe to look at.
QVariantMap mapIn(const QByteArray& bytes) {
    QCborParserError error;
    const QCborValue parsed = QCborValue::fromCbor(bytes, &error);
    return error.error == QCborError::NoError ? parsed.toVariant().toMap() : QVariantMap();
}

/// The bytes of a file's map, or none if they are damaged. In format 1 the map is the whole file.
QByteArray mapBytesOf(const ParcelFile& file) {
    const QByteArray head = file.read(0, resultsHeadSize);
    if (!head.startsWith(resultsMark)) return file.read(0, file.size());
    const qint64 size = head.mid(resultsMark.size(), 16).toLongLong(nullptr, 16);
    if (size <= 0 || size > file.size() - resultsHeadSize) return {};
    QByteArray bytes = file.read(resultsHeadSize, size);
    return checksumOfBytes(std::string_view(bytes)) == head.last(16).toStdString() ? bytes : QByteArray();
}

} // namespace

QByteArray bytesOfContent(const ViewContent& content) {
    return QCborValue::fromVariant(storedContent(content)).toCbor();
}

ViewContent contentOfBytes(const QByteArray& bytes) {
    try {
        return contentIn(mapIn(bytes));
    } catch (const DamagedResults&) {
        throw InputError(TEXT("the results of a run are cut off or damaged; copy this file again"));
    }
}

QByteArray digestOf(std::string_view projectText) {
    return QCryptographicHash::hash(projectText, QCryptographicHash::Sha256);
}

fs::path resultsPathOf(const fs::path& project) {
    return fs::path(project) += "-results";
}

StoredValue resultsLink(const fs::path& project) {
    return {std::string(linkName) + ".file", resultsPathOf(project).filename().string()};
}

void writeProjectFiles(const fs::path& project, const std::string& text, const KeptResults* results,
                       ParcelPack* ownPack) {
    PendingFile projectFile(project);
    projectFile.append(text);
    if (results) {
        QVariantMap all{{"skybeam_results", resultsFormat},
                        {"project", digestOf(text)},
                        {"views", listOf(results->views,
                                         [&](const KeptView& view) { return storedView(view, folderOf(project)); })},
                        {"data", results->data ? results->data() : QVariantMap()}};
        ParcelPack following;
        if (results->shelf)
            all["shelf"] = storedShelf(*results->shelf, folderOf(project), ownPack ? *ownPack : following);
        if (results->shelf && ownPack) {
            ownPack->updateFile();
            all["parcels"] = bytesOf(ownPack->file().filename().string());
        }
        const QByteArray bytes = QCborValue::fromVariant(all).toCbor();
        PendingFile file(resultsPathOf(project));
        file.append(std::string(resultsMark) +
                    QByteArray::number(bytes.size(), 16).rightJustified(16, '0').toStdString() +
                    checksumOfBytes(std::string_view(bytes)));
        file.append(std::string_view(bytes));
        following.appendTo(file);
        file.commit();
    }
    projectFile.commit();
    if (std::error_code ignored; !results) fs::remove(resultsPathOf(project), ignored);
}

std::shared_ptr<const KeptResults> readKeptResults(Settings& views, const QByteArray& digest) {
    fs::path path;
    views.apply(
        Schema<fs::path>(linkName, {}, {field<fs::path>("file", [](fs::path& name) -> fs::path& { return name; })})
            .bind(path));
    if (path.empty()) return nullptr;
    if (std::error_code unreadable; !fs::exists(path, unreadable))
        throw InputError(path,
                         TEXT("this file holds the project's runs, scans and pins, and is missing; copy it along with "
                              "the project"));
    requireInputFile(path);
    const auto file = std::make_shared<const ParcelFile>(path);
    const QByteArray bytes = mapBytesOf(*file);
    const QVariantMap all = mapIn(bytes);
    if (all["skybeam_results"].toInt() > resultsFormat)
        throw InputError(path, TEXT("a newer version has written these results; update Skybeam"));
    try {
        if (!all.contains("skybeam_results")) throw DamagedResults();
        const bool isCurrent = all["project"].toByteArray() == digest;
        KeptResults results{
            itemsOf(all["views"], [&](const QVariantMap& view) { return viewIn(view, folderOf(path), isCurrent); }),
            [data = all["data"].toMap()] { return data; }, isCurrent};
        if (all.contains("shelf")) {
            const fs::path pack = fs::path(textIn(all["parcels"])).filename();
            results.shelf = std::make_shared<const Shelf>(
                shelfIn(all["shelf"].toMap(), folderOf(path),
                        pack.empty() ? file : std::make_shared<const ParcelFile>(folderOf(path) / pack),
                        pack.empty() ? resultsHeadSize + bytes.size() : 0));
        }
        return std::make_shared<const KeptResults>(std::move(results));
    } catch (const DamagedResults&) {
        throw InputError(path, TEXT("the project's runs, scans and pins are cut off or damaged; copy this file again"));
    }
}

} // namespace skybeam
