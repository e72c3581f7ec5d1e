#include "tests/fuzz/target.h"

#include "compute/beamline/formats/link.h"
#include "compute/beamline/formats/python_data.h"
#include "compute/beamline/formats/script_files.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/compile.h"
#include "compute/beamline/model/formulas.h"
#include "compute/core/files.h"

namespace skybeam::fuzz {
namespace {

using namespace beamline;
namespace fs = std::filesystem;

/// Odd numbers do their harm where they are looked up, so a few rays are traced through what was read.
void traceSome(const Source& source, const std::vector<Element>& elements) {
    const Program program = compile({.source = source, .elements = elements});
    Beam rays(std::min<std::int64_t>(program.rays, 4));
    traceOnCpu(program.view(), 0, rays);
}

void readSource(const Input& input) {
    const Source source =
        sourceFrom(readStartFile(input.file("source"), Variables::Kind::Source), LengthUnit::Centimetre);
    if (source.kind == SourceKind::Geometric) traceSome(source, {}); // The others may search long for a first ray.
}

void readElement(const Input& input) {
    const Variables variables = readStartFile(input.file("element"), Variables::Kind::Element);
    traceSome({.energyEv = 1000}, {elementFrom(variables, unitOf({variables}, LengthUnit::Centimetre))});
}

auto systemIn(const char* name) {
    return [name](const Input& input) { readSystem(input.file(name), "", LengthUnit::Centimetre, {}); };
}

void readPickle(const Input& input) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string base64;
    unsigned bits = 0;
    int count = 0;
    for (const unsigned char byte : std::string(input.bytes) + '\0') {
        bits = (bits << 8 | byte) & 0xFFFF;
        for (count += 8; count >= 6;) base64 += digits[bits >> (count -= 6) & 63];
    }
    for (const std::string& script : pickledScripts(base64)) ScriptFiles().add(script);
    decodePickle(base64);
}

auto elementWith(Element (*make)(const fs::path&)) {
    return [make](const Input& input) { traceSome({}, {make(input.file("table"))}); };
}

auto sourceWith(Source (*make)(const fs::path&)) {
    return [make](const Input& input) { traceSome(make(input.file("table")), {}); };
}

template <WigglerField Field>
Source wiggler(const fs::path& file) {
    return {.kind = SourceKind::Wiggler, .wigglerField = Field, .periods = 1, .file = file};
}

template <HeightKind Kind>
Element bumpy(const fs::path& file) {
    return {.optic = Mirror{.heights = {.kind = Kind, .file = file}}};
}

std::function<void(const Input&)> tableReaders() {
    using File = const fs::path&;
    const auto crystal = elementWith([](File f) { return Element{.optic = SingleCrystal{.crystal = {.file = f}}}; });
    return chosenByFirstLine(
        {{"prerefl", elementWith([](File f) {
              return Element{.optic = Mirror{.coating = {.kind = CoatingKind::Single, .material = {.file = f}}}};
          })},
         {"multilayer", elementWith([](File f) {
              return Element{.optic = Mirror{.coating = {.kind = CoatingKind::MultilayerFile, .multilayerFile = f}}};
          })},
         {"crystal", crystal},
         {"map", elementWith(bumpy<HeightKind::Map>)},
         {"nodes", elementWith(bumpy<HeightKind::Map>)},
         {"profile", elementWith(bumpy<HeightKind::Profile>)},
         {"reflectivity", elementWith([](File f) {
              return Element{.optic = Mirror{.coating = {.kind = CoatingKind::AngleTable, .tableFile = f}}};
          })},
         {"dabam",
          [](const Input& in) { // The metadata, and the rows after an empty line.
              const std::size_t end = std::min(in.bytes.find("\n\n"), in.bytes.size());
              const fs::path rows = in.file("dabam-001.dat");
              writeFile(fs::path(rows).replace_extension(".txt"), in.bytes.substr(0, end));
              writeFile(rows, in.bytes.substr(end));
              traceSome({}, {bumpy<HeightKind::Profile>(rows)});
          }},
         {"ruling", elementWith([](File f) {
              return Element{.optic = Grating{.ruling = {.kind = RulingKind::Tabulated, .file = f}}};
          })},
         {"polygons",
          elementWith([](File f) { return Element{.optic = Screen{.opening = Opening::Polygons, .polygonFile = f}}; })},
         {"polynomial", elementWith([](File f) {
              return Element{.optic = Mirror{.figure = {.shape = Shape::Polynomial, .polynomialFile = f}}};
          })},
         {"spectrum", sourceWith([](File f) { return Source{.spectrumFile = f}; })},
         {"field", sourceWith(wiggler<WigglerField::FieldTable>)},
         {"harmonics", sourceWith(wiggler<WigglerField::Harmonics>)},
         {"trajectory", sourceWith(wiggler<WigglerField::Trajectory>)},
         {"undulator", sourceWith([](File f) { return Source{.kind = SourceKind::UndulatorFile, .file = f}; })},
         {"rays", sourceWith([](File f) { return Source{.kind = SourceKind::RayFile, .file = f}; })},
         {"acceptance", [](const Input& in) { readAcceptance(in.file("table")); }},
         {"lines", [](const Input& in) { traceSome({.lines = std::string(in.bytes)}, {}); }},
         {"reflection", [](const Input& in) {
              traceSome({}, {{.optic = SingleCrystal{.crystal = {.reflection = std::string(in.bytes)}}}});
          }}});
}

std::vector<std::string> shadowsWords() {
    std::vector<std::string> words{"$END", "&TOOLS", "!", "'", "\"\"\"", "*", ".traceCompoundOE(", "user_units_to_cm"};
    for (const auto kind : {Variables::Kind::Source, Variables::Kind::Element})
        for (const Variables variables(kind, {}); const std::string& name : variables.names())
            if (!name.ends_with(')') || name.ends_with("(1)")) words.push_back('\n' + name + " = 1");
    return words;
}

std::vector<Target> list() {
    return {{"shadow_system",
             chosenByFirstLine(
                 {{"source", readSource},
                  {"element", readElement},
                  {"list", systemIn("systemfile.dat")},
                  {"rml", systemIn("beamline.rml")},
                  {"formulas",
                   [](const Input& in) {
                       Setup setup{
                           .elements = {{.formulas = renumberedFormulas(std::string(in.bytes), std::identity())}, {}}};
                       applyFormulas(setup);
                   }},
                  {"script", systemIn("script.py")}}),
             [](const fs::path& folder) {
                 writeFile(folder / "start.01", "FMIRR = 5\n");
                 return std::vector<std::string>();
             },
             shadowsWords()},
            {"shadow_tables", tableReaders(), {}, {"\"", ";", ",", "\t", "#", "(", "{", "}", "nan", "1D-3"}},
            {"oasys_workspace",
             systemIn("workspace.ows"),
             {},
             {"<!ENTITY",
              "&amp;",
              "OWxsh_pre_mlayer",
              "orangecontrib.xoppy.OWbm",
              "orangecontrib.xoppy.OWxpower",
              "xoppy_data",
              "ScanVariableLoopPoint",
              "OWxsh_waviness",
              "OWdabam_height_profile",
              "CRL",
              "Lens",
              "IdealLens",
              "OWRetracer",
              "OWBeamMovement",
              "BeamFileReader",
              "EmptyElement",
              "Hyperboloid",
              "Toroidal",
              "Refractor",
              "'optimize_source': 2,",
              "'source_movement': 1,",
              "'sampling': 1,",
              "'apply_flag': 1,"}},
            {"oasys_settings",
             chosenByFirstLine({{"pickle", readPickle}, {"literal", [](const Input& in) { decodeLiteral(in.bytes); }}}),
             {},
             {"scalar", "f4", "f8", "i8", "True", "None"}}};
}

const Registration registration(list);

} // namespace
} // namespace skybeam::fuzz
