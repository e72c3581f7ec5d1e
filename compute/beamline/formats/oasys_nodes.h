#pragma once

#include "compute/beamline/formats/python_data.h"
#include "compute/beamline/model/branches.h"

namespace skybeam::beamline {

/// The kinds of shadow4's nodes start with this.
inline constexpr std::string_view shadow4Prefix = "shadow4.";

/// One node of an OASYS workspace, with its settings.
struct OasysNode {
    std::string kind; ///< The last part of its qualified name.
    std::filesystem::path file;
    LengthUnit unit = LengthUnit::Centimetre;
    PythonDictionary settings;

    /// Older workspaces lack newer keys, which then have `fallBack`.
    [[nodiscard]] double number(const std::string& key, std::size_t index = 0, double fallBack = 0) const;
    [[nodiscard]] bool is(const std::string& key, double value, std::size_t index = 0) const {
        return number(key, index) == value;
    }
    [[nodiscard]] int count(const std::string& key, std::size_t index = 0) const;
    [[nodiscard]] double lengthM(const std::string& key, std::size_t index = 0) const {
        return number(key, index) * metresPer(unit);
    }
    [[nodiscard]] std::string text(const std::string& key, std::size_t index = 0) const;
    [[nodiscard]] std::filesystem::path path(const std::string& key, std::size_t index = 0) const;
    /// Throws an InputError that names the setting, unless all its values are from 0 to `most`. `variable` is
    /// SHADOW's name for it, under which the manual lists it.
    void allow(const std::string& key, double most = 0, const std::string& variable = {}) const;
    [[noreturn]] void refuse(const std::string& key, const std::string& variable = {}, std::size_t index = 0) const;
};

/// What becomes of each setting of a kind of node.
struct OasysSettings {
    std::vector<std::string> honoured; ///< Some of them have values that are refused.
    std::vector<std::string> refused;  ///< Unless they are left at their defaults.
    /// They do not change the beam, or repeat another setting, or count only beside one that is refused.
    std::vector<std::string> harmless;
};
/// Nothing for the nodes that make height maps.
std::optional<OasysSettings> oasysSettings(const std::string& kind);
/// The same for a kind of shadow4, without the prefix.
std::optional<OasysSettings> shadow4Settings(std::string_view kind);
/// The node's settings that are in none of those lists.
std::vector<std::string> unknownSettings(const OasysNode& node);

bool isOasysSource(const std::string& kind);
bool isOasysElement(const std::string& kind);
/// The elements that are not compound: they share one set of settings.
bool isOasysSurface(const std::string& kind);

Source oasysSource(const OasysNode& node);
std::vector<Element> oasysElements(const OasysNode& node);

/// Whether a source asks for an acceptance, but still has the placeholder for the name of its file.
bool namesNoAcceptance(const OasysNode& source);
/// An element in place of what a source's node asks for and Skybeam lacks, if there is such a thing.
std::optional<Element> standInFor(const OasysNode& source);

/// The readers of shadow4's nodes, or null for another kind.
Source (*shadow4SourceReader(const std::string& kind))(const OasysNode&);
Element (*shadow4ElementReader(const std::string& kind))(const OasysNode&);
/// The node that shifts the beam and then turns it, by angles in this unit.
Element movedBeam(const OasysNode& node, double radPerUnit);
/// By its number in the DABAX library's list, or nothing if xraylib lacks it.
std::string dabaxCrystal(int number);

/// XOPPY's nodes, whose kinds start with "xoppy.". A source may bring its slit with it.
bool isXoppySource(const std::string& kind);
bool isXoppyElement(const std::string& kind);
BranchLine xoppyPart(const OasysNode& node);
/// The energies of the source's spectrum, as that job's settings.
Settings xoppyRange(const OasysNode& source);
OasysSettings xoppySettings(const std::string& kind);

/// A scanning loop in our terms.
struct LoopStudy {
    std::string flags;        ///< Of the sweep. Empty if the loop changes no number of ours.
    std::optional<Scan> scan; ///< If it moves one parameter in even steps.
};
/// `target` is the source or element that the loop triggers.
LoopStudy studyOf(const OasysNode& loop, OasysNode target, std::size_t elementsBefore);

/// A workspace holds the settings of its preprocessors, and not the files that they write.
bool isOasysRecipe(const std::string& kind);
/// The files of an element that a recipe replaces: those of the name that it writes, or else whatever their name, on
/// both sides of a refracting surface or on one.
enum class RecipeTarget { SameName, Any, ObjectSide, ImageSide };
/// Puts what the recipe makes in their place. The caller validates the element.
void applyRecipe(const OasysNode& recipe, RecipeTarget target, Element& element);

struct Recipe {
    const OasysNode& node;
    RecipeTarget target;

    /// `key` is the setting that names the file that it writes.
    [[nodiscard]] bool writes(const std::filesystem::path& file, const char* key) const;
};
/// The recipes of the nodes that make or read surfaces.
void applySimulator(const Recipe& recipe, Element& e);
void applyDabam(const Recipe& recipe, Element& e);
void applySurfaceFile(const Recipe& recipe, Element& e);

} // namespace skybeam::beamline
