#include "compute/asteroid/formats/rdf.h"

#include "compute/asteroid/formats/stored_numbers.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

/// In the order in which they follow a spectrum's bins.
constexpr std::string_view spectrumTags =
    "rcsta rcend rchour nffts elev azim rttim doppl idd imm iyy rcmin rcsec rcnsec zepch phase obs itar irun jgroup "
    "lfft igw dfreq tau rmsc rmsm xjcen jsnr1 jsnr2 kpts jcp posfr trpwr tsys gain sdev cross crerr nfreq frstep "
    "color freq1 util";

/// Takes the lines up to one that starts with a full stop, and returns whether there was one.
bool takeRdfKeys(std::string_view& rest, FrameKeys& keys) {
    while (!rest.empty()) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        const std::string_view line = rest.substr(0, end);
        if (line.find('\0') != std::string_view::npos) return false;
        rest.remove_prefix(std::min(end + 1, rest.size()));
        if (line.starts_with('.')) return true;
        auto words = splitWords(line.substr(0, std::min<std::size_t>(line.find('#'), 1000)));
        if (line.starts_with('#') && line.find("tkplay format") != std::string_view::npos) keys.emplace("tkplay", "1");
        if (words.size() > 2 && words[0] == "t") { // It names the tag at some place.
            keys.emplace("tag " + std::string(words[2]), toLower(words[1]));
            continue;
        }
        if (words.size() > 2 && words[0].size() == 1) words.erase(words.begin()); // The key's type, such as "f".
        if (words.size() >= 2)
            keys.emplace(toLower(words[0]), std::string(&words[1].front(), &words.back().back() + 1));
    }
    return false;
}

/// One header with its values.
class RdfBlock {
public:
    RdfBlock(FrameKeys keys, const fs::path& path, bool bigEndian) : keys_(std::move(keys)), path_(path) {
        const auto type = numberTypeNamed(word("type", "float"));
        if (!type) refuse("type");
        type_ = *type;
        if (count("size", type_.size) != static_cast<std::int64_t>(type_.size)) refuse("size");
        const std::string format = word("format", "rdf_image");
        holdsSpectra_ = format == "rdf_spectrum_1" || count("ntags", 0) > 0;
        if (!holdsSpectra_ && format != "rdf_image" && format != "rdf_range_1" && format != "power") refuse("format");
        // Big-endian is only the default, so the header may overrule it; little-endian has been asked for.
        const std::string machine = word("machine", "sparc");
        const auto isAny = [&](std::string_view names) { return std::ranges::count(splitWords(names), machine) > 0; };
        const bool isLittle = isAny("intel linux pc x86 x86_64 i386 i686");
        if (bigEndian && !isLittle && !isAny("sparc sun sgi")) refuse("machine");
        order_ = bigEndian && !isLittle ? std::endian::big : std::endian::little;
    }

    [[nodiscard]] bool hasSize() const { return keys_.contains("width") || keys_.contains("ndata"); }

    void takeValues(std::string_view& rest) {
        const auto available = static_cast<std::int64_t>(rest.size() / type_.size);
        const std::int64_t width = count("width", hasSize() ? count("ndata", 0) + count("ntags", 0) : available);
        const std::int64_t height = hasSize() ? count("height", 1) : 1;
        if (width < 1 || height < 1 || width > available / height || width > std::numeric_limits<int>::max())
            throw InputError(path_, TEXT("the file holds %1 values, but its header gives %2 rows of %3; copy it again"),
                             available, height, width);
        // Each spectrum gets keys of its own.
        requireMemory(8.0 * width * height + (holdsSpectra_ ? 1e4 * height : 0), Message::plain(path_.string()));
        values_ = Image<float>(static_cast<int>(width), static_cast<int>(height));
        for (float& value : values_) {
            value = narrowedToFloat(type_.read(rest, order_));
            rest.remove_prefix(type_.size);
        }
    }

    void addFrames(FrameKeys footer, std::vector<StoredFrame>& frames) {
        keys_.merge(footer);
        if (!holdsSpectra_) return frames.push_back({std::move(values_), hasSize(), keys_});
        const std::int64_t bins = count("ndata", values_.width() - count("ntags", 0));
        if (bins < 1 || bins + count("ntags", values_.width() - bins) != values_.width()) refuse("ndata");
        // The footer's times are those of the whole file.
        if (values_.height() > count("nchan", 1))
            for (const char* key : {"jdmean", "jdstart", "jdend"}) keys_.erase(key);
        const std::vector<std::string> names = tagNames(values_.width() - bins);
        const std::size_t first = frames.size();
        for (int row = 0; row < values_.height(); ++row) {
            StoredFrame& frame = frames.emplace_back(StoredFrame{Image<float>(static_cast<int>(bins), 1), true, keys_});
            std::copy_n(&values_.at(0, row), bins, frame.values.begin());
            for (std::int64_t k = 0; k < std::ssize(names); ++k)
                frame.keys[names[k]] = formatNumber(values_.at(static_cast<int>(bins + k), row), 7);
        }
        countBinsFromZero(std::span(frames).subspan(first));
        nameChannels(std::span(frames).subspan(first));
    }

private:
    /// The footer's lines of the type "t" overrule the usual order.
    [[nodiscard]] std::vector<std::string> tagNames(std::int64_t tags) const {
        constexpr std::int64_t mostTags = 100;
        const auto named = keys_.lower_bound("tag ");
        const bool areNamed = named != keys_.end() && named->first.starts_with("tag ");
        std::vector<std::string> names;
        for (const std::string_view usual : splitWords(spectrumTags)) names.emplace_back(areNamed ? "" : usual);
        names.resize(std::min(tags, mostTags));
        for (std::size_t k = 0; areNamed && k < names.size(); ++k) names[k] = word("tag " + std::to_string(k), "");
        return names;
    }

    /// JPL's tkplay counts the bin of 0 Hz from 1. A remark or a channel 0 marks its files.
    void countBinsFromZero(std::span<StoredFrame> spectra) const {
        const auto isChannelZero = [](StoredFrame& spectrum) { return toNumber(spectrum.keys["jcp"]) == 0.0; };
        if (!keys_.contains("tkplay") && std::ranges::none_of(spectra, isChannelZero)) return;
        for (StoredFrame& spectrum : spectra)
            if (const auto bin = toNumber(spectrum.keys["xjcen"])) spectrum.keys["xjcen"] = formatNumber(*bin - 1);
    }

    /// The tag jcp is 1 for OC and 2 for SC, but JPL's tkplay may count from 0.
    void nameChannels(std::span<StoredFrame> spectra) const {
        if (const std::string named = word("polarization", ""); count("nchan", 1) == 1 && named.size() == 2) return;
        const auto channelOf = [](StoredFrame& spectrum) { return toNumber(spectrum.keys["jcp"]).value_or(1); };
        const double first = std::ranges::count(spectra, 0.0, channelOf) > 0 ? 0 : 1;
        for (StoredFrame& spectrum : spectra) {
            const double channel = channelOf(spectrum) - first;
            spectrum.keys["polarization"] = channel == 0 ? "OC" : channel == 1 ? "SC" : spectrum.keys["jcp"];
        }
    }

    [[nodiscard]] std::string word(const std::string& key, const char* otherwise) const {
        return keys_.contains(key) ? toLower(keys_.at(key)) : otherwise;
    }
    [[nodiscard]] std::int64_t count(const std::string& key, std::int64_t otherwise) const {
        if (!keys_.contains(key)) return otherwise;
        const std::int64_t value = toInteger(keys_.at(key)).value_or(-1);
        if (value < 0 || value > std::numeric_limits<int>::max()) refuse(key);
        return value;
    }
    [[noreturn]] void refuse(const std::string& key) const {
        refuseHeaderKey(path_, key, keys_.contains(key) ? keys_.at(key) : "");
    }

    FrameKeys keys_;
    const fs::path& path_;
    NumberType type_;
    std::endian order_;
    bool holdsSpectra_;
    Image<float> values_;
};

} // namespace

bool isRdf(std::string_view bytes) {
    return toLower(bytes.substr(0, 128)).find("type") != std::string::npos;
}

std::vector<StoredFrame> parseRdf(std::string_view bytes, const fs::path& path, bool bigEndian) {
    std::vector<StoredFrame> frames;
    while (frames.empty() || !trim(bytes).empty()) {
        FrameKeys header;
        if (!takeRdfKeys(bytes, header))
            throw InputError(path, TEXT("the RDF header never ends; it needs a line that starts with a full stop"));
        RdfBlock block(std::move(header), path, bigEndian);
        block.takeValues(bytes);
        FrameKeys footer;
        std::string_view rest = bytes;
        const bool hasEnded = takeRdfKeys(rest, footer);
        if (footer.contains("type") && footer.contains("width")) { // It is the next header.
            block.addFrames({}, frames);
            continue;
        }
        if (block.hasSize() && !hasEnded && !rest.empty())
            throw InputError(path, TEXT("more values follow than the header's width and height make; mend the header"));
        bytes = hasEnded ? rest : std::string_view();
        block.addFrames(std::move(footer), frames);
    }
    return frames;
}

} // namespace skybeam::asteroid
