#include "compute/stars/formats/camera_file.h"

#include "compute/core/files.h"
#include "compute/core/input_limits.h"
#include "compute/core/lines.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/headings.h"

#include <pugixml.hpp>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>

namespace skybeam::stars {
namespace {

constexpr std::string_view matrixNames = "cameramatrix k mtx intrinsicmatrix intrinsics m";
constexpr std::string_view distortionNames = "distortioncoefficients distortioncoeffs distortioncoefs distcoefficients "
                                             "distcoeffs distcoeff distcoefs distcoef distortion dist d";
/// No entry that is read has more numbers.
constexpr std::size_t mostCameraNumbers = 20;

struct CameraEntry {
    std::string key;
    std::vector<std::string> words; ///< A matrix gives those of its data.
    std::int64_t line = 0;
};

void addWordsOf(const YAML::Node& node, int depth, std::vector<std::string>& words) {
    if (node.IsScalar()) words.push_back(node.Scalar());
    if (depth == 3) return;
    if (node.IsMap() && node["data"]) addWordsOf(node["data"], depth + 1, words);
    for (std::size_t i = 0; node.IsSequence() && i < std::min(node.size(), mostCameraNumbers); ++i)
        addWordsOf(node[i], depth + 1, words);
}

/// For the sections in which camodocal and VINS put their numbers.
void addEntriesOf(const YAML::Node& section, std::vector<CameraEntry>& entries) {
    if (!section.IsMap()) return;
    for (const auto& each : section) {
        CameraEntry& entry = entries.emplace_back(each.first.Scalar());
        entry.line = each.first.Mark().line + 1;
        addWordsOf(each.second, 0, entry.words);
    }
}

/// Kalibr puts each camera of a chain under a key of its own.
YAML::Node onlyCameraOf(const YAML::Node& root, const std::filesystem::path& path) {
    if (!root.IsMap() || !root["cam0"] || !root["cam0"].IsMap()) return root;
    if (root["cam1"])
        throw InputError({path, root["cam1"].Mark().line},
                         TEXT("this is a second camera; keep only the one that you want, as cam0"));
    return root["cam0"];
}

std::vector<CameraEntry> entriesOfYaml(std::string text, const std::filesystem::path& path) {
    if (text.starts_with("%YAML")) text[0] = '#'; // Up to version 4, OpenCV's directive is not valid YAML.
    std::vector<CameraEntry> entries;
    try {
        const YAML::Node root = onlyCameraOf(YAML::Load(text), path);
        for (auto each = root.begin(); root.IsMap() && each != root.end(); ++each) {
            CameraEntry& entry = entries.emplace_back(each->first.Scalar());
            entry.line = each->first.Mark().line + 1;
            addWordsOf(each->second, 0, entry.words);
            if (entry.key == "roi" && each->second.IsMap())
                for (const char* offset : {"x_offset", "y_offset"})
                    if (each->second[offset]) addWordsOf(each->second[offset], 0, entry.words);
            if (io::isAmong(entry.key, "projection_parameters distortion_parameters"))
                addEntriesOf(each->second, entries);
        }
    } catch (const YAML::Exception& error) {
        throw InputError({path, error.mark.line + 1},
                         TEXT("the YAML is damaged or cut short (%1); copy the file again"), excerpt(error.msg));
    }
    return entries;
}

std::vector<CameraEntry> entriesOfXml(const std::string& text, const std::filesystem::path& path) {
    refuseXmlEntities(text, path);
    std::int64_t line = 1;
    std::ptrdiff_t counted = 0;
    const auto lineAt = [&](std::ptrdiff_t offset) {
        offset = std::clamp(offset, counted, std::ssize(text));
        return line += std::count(text.begin() + std::exchange(counted, offset), text.begin() + offset, '\n');
    };
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw InputError({path, lineAt(parsed.offset)},
                         TEXT("the XML is damaged or cut short (%1); copy the file again"), parsed.description());
    std::vector<CameraEntry> entries;
    for (const pugi::xml_node& node : document.document_element().children()) {
        const auto words = splitWords((node.child("data").empty() ? node : node.child("data")).text().get());
        entries.push_back({node.name(), {words.begin(), words.end()}, lineAt(node.offset_debug())});
    }
    return entries;
}

class CameraEntries {
public:
    CameraEntries(std::filesystem::path path, std::vector<CameraEntry> entries)
        : path_(std::move(path)), entries_(std::move(entries)) {}

    /// Case and underscores do not matter. Null if there is none.
    [[nodiscard]] const CameraEntry* find(std::string_view names) const {
        const CameraEntry* found = nullptr;
        for (const CameraEntry& entry : entries_) {
            if (!io::isAmong(join(io::wordsOf(entry.key), ""), names)) continue;
            if (found && found->words != entry.words)
                throw InputError(whereOf(entry), TEXT("both '%1' and '%2' give the same thing; remove one"),
                                 excerpt(found->key), excerpt(entry.key));
            found = &entry;
        }
        return found;
    }
    [[nodiscard]] std::vector<double> numbers(std::string_view names) const {
        std::vector<double> all;
        if (const CameraEntry* entry = find(names))
            for (const std::string& word : entry->words)
                all.push_back(parseNumber(word, whereOf(*entry), Message::plain(excerpt(entry->key))));
        return all;
    }
    [[nodiscard]] FilePosition whereOf(const CameraEntry& entry) const { return {path_, entry.line}; }
    [[nodiscard]] FilePosition whereOf(std::string_view names) const {
        return find(names) ? whereOf(*find(names)) : FilePosition(path_);
    }

private:
    std::filesystem::path path_;
    std::vector<CameraEntry> entries_;
};

std::optional<Lens> lensNamedIn(const CameraEntries& entries) {
    if (const auto flag = entries.numbers("fisheyemodel"); !flag.empty())
        return flag[0] != 0 ? Lens::Fisheye : Lens::Pinhole;
    const CameraEntry* model = entries.find("distortionmodel");
    if (!model || model->words.empty()) return std::nullopt;
    const std::string name = join(io::wordsOf(model->words[0]), "");
    if (io::isAmong(name, "equidistant equi fisheye")) return Lens::Fisheye;
    if (io::isAmong(name, "plumbbob rationalpolynomial radtan")) return Lens::Pinhole;
    throw InputError(
        entries.whereOf(*model),
        TEXT("the distortion model '%1' is not read; calibrate with plumb_bob, rational_polynomial or equidistant"),
        excerpt(model->words[0]));
}

/// For a file that gives each coefficient an entry of its own.
std::vector<double> separateTerms(const CameraEntries& entries, Lens lens) {
    if (!entries.find("k1"))
        throw InputError(
            entries.whereOf("k1"),
            TEXT("the file gives no distortion; add distortion_coefficients, with five zeros if the lens has none"));
    std::vector<double> terms;
    for (const std::string_view name : splitWords(lens == Lens::Fisheye ? "k1 k2 k3 k4" : "k1 k2 p1 p2 k3 k4 k5 k6")) {
        const std::vector<double> numbers = entries.numbers(name);
        terms.push_back(numbers.empty() ? 0 : numbers[0]);
    }
    return terms;
}

/// Also from Kalibr's four numbers, or from separate entries.
std::vector<double> cameraMatrixIn(const CameraEntries& entries) {
    if (const CameraEntry* model = entries.find(entries.find("camerabrand") ? "modeltype" : "cameramodel modeltype");
        model && !model->words.empty() && !io::isAmong(toLower(model->words[0]), "pinhole brown opencv"))
        throw InputError(entries.whereOf(*model), TEXT("the camera model '%1' is not read; calibrate a pinhole"),
                         excerpt(model->words[0]));
    std::vector<double> k = entries.numbers(matrixNames);
    if (!entries.find(matrixNames))
        for (const char* names : {"fx", "fy", "cx up", "cy vp"})
            std::ranges::copy(entries.numbers(names), std::back_inserter(k));
    if (k.size() != 4) return k;
    const std::vector<double> skew = entries.numbers("skew");
    return {k[0], skew.empty() ? 0 : skew[0], k[2], 0, k[1], k[3], 0, 0, 1};
}

void takeDistortion(const CameraEntries& entries, std::optional<Lens> lens, CameraParams& camera) {
    std::vector<double> terms = entries.numbers(distortionNames);
    if (!entries.find(distortionNames))
        terms = separateTerms(entries, lensNamedIn(entries).value_or(lens.value_or(Lens::Pinhole)));
    const FilePosition where = entries.whereOf(distortionNames);
    if (const auto named = lensNamedIn(entries)) lens = named;
    if (!lens && terms.size() == 4)
        throw InputError(
            where, TEXT("four coefficients may be a pinhole's or a fisheye's; say which as camera.lens (--lens)"));
    camera.lens = lens.value_or(Lens::Pinhole);
    const bool isFisheye = camera.lens == Lens::Fisheye;
    if (std::ranges::count(std::array<std::size_t, 5>{4, 5, 8, 12, 14}, terms.size()) == 0 ||
        (isFisheye && terms.size() != 4))
        throw InputError(
            where, TEXT("distortion_coefficients has %1 numbers; OpenCV writes 4, 5, 8, 12 or 14, and 4 for a fisheye"),
            terms.size());
    if (std::any_of(terms.begin() + std::min<std::ptrdiff_t>(8, std::ssize(terms)), terms.end(),
                    [](double term) { return term != 0; }))
        throw InputError(
            where, TEXT("the terms of a thin prism or a tilted sensor are not simulated; calibrate without them"));
    terms.resize(8);
    camera.distortion =
        isFisheye ? Distortion{.k1 = terms[0], .k2 = terms[1], .k3 = terms[2], .k4 = terms[3]}
                  : Distortion{terms[0], terms[1], terms[2], terms[3], terms[4], terms[5], terms[6], terms[7]};
}

void takeSize(const CameraEntries& entries, const std::filesystem::path& path, CameraParams& camera) {
    std::vector<double> size = entries.numbers("imagesize resolution cameraresolution");
    for (const char* names : {"imagewidth width ncols", "imageheight height nrows"})
        if (const auto side = entries.numbers(names); size.size() < 2)
            size.insert(size.end(), side.begin(), side.end());
    const auto isSide = [](double side) { return side >= 1 && side <= 32768 && side == std::floor(side); };
    if (size.size() != 2 || !std::ranges::all_of(size, isSide))
        throw InputError(path,
                         TEXT("the file gives no size of the picture; add image_width and image_height, in pixels"));
    camera.widthPx = static_cast<int>(size[0]);
    camera.heightPx = static_cast<int>(size[1]);
    for (const auto& [names, largest] : {std::pair{"binningx", 1}, {"binningy", 1}, {"roi", 0}})
        if (std::ranges::any_of(entries.numbers(names), [&](double value) { return value > largest; }))
            throw InputError(
                entries.whereOf(names),
                TEXT("binning and a region of interest are not read; calibrate the picture as it is taken"));
}

} // namespace

void readCameraFile(const std::filesystem::path& path, std::optional<Lens> lens, CameraParams& camera) {
    const std::string text = readText(path);
    const CameraEntries entries(path,
                                trim(text).starts_with('<') ? entriesOfXml(text, path) : entriesOfYaml(text, path));
    const std::vector<double> k = cameraMatrixIn(entries);
    if (k.empty() && !entries.find(matrixNames))
        throw InputError(
            path,
            TEXT("the file has no camera_matrix, nor fx, fy, cx and cy, at its top level; copy the calibration there"));
    if (k.size() != 9 || k[3] != 0 || k[6] != 0 || k[7] != 0 || k[8] != 1 || !(k[0] >= 1 && k[4] >= 1))
        throw InputError(
            entries.whereOf(matrixNames),
            TEXT("camera_matrix must be the nine numbers fx 0 cx, 0 fy cy, 0 0 1; check that it is the right file"));
    if (k[1] != 0)
        throw InputError(entries.whereOf(matrixNames),
                         TEXT("a skew of the pixels is not simulated; calibrate without it"));
    takeSize(entries, path, camera);
    takeDistortion(entries, lens, camera);
    camera.scaleFrom = ScaleFrom::Pixels;
    camera.focalLengthPx = k[0];
    camera.aspect = k[4] / k[0];
    camera.axisXPx = k[2] - (camera.widthPx - 1) / 2.0;
    camera.axisYPx = k[5] - (camera.heightPx - 1) / 2.0;
}

bool resemblesCameraFile(const std::filesystem::path& path) {
    const std::string start = toLower(readStart(path, 1 << 14));
    return std::ranges::any_of(
        std::array{"camera_matrix", "cameramatrix", "opencv-matrix", "intrinsics:", "projection_parameters:"},
        [&](const char* mark) { return start.find(mark) != std::string::npos; });
}

std::string formatCameraFile(const std::filesystem::path& path, const Camera& camera) {
    const std::string extension = toLower(path.extension().string());
    const bool isXml = extension == ".xml", isJson = extension == ".json", isFisheye = camera.lens() == Lens::Fisheye;
    if (!isXml && !isJson && extension != ".yml" && extension != ".yaml")
        throw InputError(path, TEXT("a calibration is not written as %1; end the name in .yml, .xml or .json"),
                         extension);
    std::vector<std::string> entries;
    const auto add = [&](const std::string& key, const std::string& value, const char* attributes = "") {
        entries.push_back(isXml    ? '<' + key + attributes + '>' + value + "</" + key + '>'
                          : isJson ? "  \"" + key + "\": " + value
                                   : key + ": " + value);
    };
    const auto addMatrix = [&](const std::string& key, std::size_t rowCount, const std::vector<double>& numbers) {
        std::vector<std::string> words;
        words.reserve(numbers.size());
        for (const double number : numbers) words.push_back(formatNumber(number));
        const std::string rows = std::to_string(rowCount), columns = std::to_string(numbers.size() / rowCount);
        const std::string data = join(words, isXml ? " " : ", ");
        add(key,
            isXml    ? "<rows>" + rows + "</rows><cols>" + columns + "</cols><dt>d</dt><data>" + data + "</data>"
            : isJson ? R"({"type_id": "opencv-matrix", "rows": )" + rows + R"(, "cols": )" + columns +
                           R"(, "dt": "d", "data": [)" + data + "]}"
                     : "!!opencv-matrix\n   rows: " + rows + "\n   cols: " + columns + "\n   dt: d\n   data: [ " +
                           data + " ]",
            R"( type_id="opencv-matrix")");
    };
    const auto [k1, k2, p1, p2, k3, k4, k5, k6] = camera.distortion();
    const auto [cx, cy] = camera.principalPoint();
    add("image_width", std::to_string(camera.width()));
    add("image_height", std::to_string(camera.height()));
    add("fisheye_model", isFisheye ? "1" : "0");
    addMatrix("camera_matrix", 3,
              {camera.focalLengthPx(), 0, cx, 0, camera.focalLengthPx() * camera.aspect(), cy, 0, 0, 1});
    addMatrix("distortion_coefficients", 1,
              isFisheye                       ? std::vector{k1, k2, k3, k4}
              : k4 != 0 || k5 != 0 || k6 != 0 ? std::vector{k1, k2, p1, p2, k3, k4, k5, k6}
                                              : std::vector{k1, k2, p1, p2, k3});
    if (isXml) return "<?xml version=\"1.0\"?>\n<opencv_storage>\n" + join(entries, "\n") + "\n</opencv_storage>\n";
    return isJson ? "{\n" + join(entries, ",\n") + "\n}\n" : "%YAML:1.0\n---\n" + join(entries, "\n") + '\n';
}

} // namespace skybeam::stars
