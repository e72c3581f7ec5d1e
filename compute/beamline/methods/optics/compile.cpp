#include "compute/beamline/formats/number_stream.h"
#include "compute/beamline/methods/optics/optics.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/methods/sources/sources.h"
#include "compute/core/files.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

Frame counterClockwise(const Movement& m) {
    return Frame::rotation(2, m.yawUrad * micro)
        .then(Frame::rotation(1, m.rollUrad * micro))
        .then(Frame::rotation(0, m.pitchUrad * micro));
}

/// From the nominal frame of an element to the frame in which it has moved.
Frame intoMoved(const Movement& m) {
    return Frame::shift({-m.xUm * micro, -m.yUm * micro, -m.zUm * micro}).then(counterClockwise(m));
}

/// From the incoming beam's frame to the element's.
Frame intoElement(const Element& part, double incidenceRad, double distanceM, Vector offsetM = {}) {
    return Frame::rotation(1, part.orientationDeg * radPerDeg)
        .then(Frame::shift({0, -distanceM, 0}))
        .then(Frame::rotation(0, incidenceRad - pi / 2))
        .then(Frame::shift(offsetM))
        .then(Frame::rotation(2, part.azimuthDeg * radPerDeg));
}

Frame shiftedIntoElement(const Element& part) {
    const BeamShift& b = part.beamShift;
    return Frame::shift({b.own.xUm * micro, b.own.yUm * micro, b.own.zUm * micro})
        .then(counterClockwise(b.own))
        .then(
            intoElement(part, b.incidenceDeg * radPerDeg, b.distanceM, {b.xUm * micro, b.yUm * micro, b.zUm * micro}));
}

/// From the element's frame to that of a plane across the incoming or the outgoing axis.
Frame intoPlane(const Stage& stage, bool before, double distanceM) {
    return Frame::rotation(0, before ? pi / 2 - stage.incidenceRad : stage.exitRad - pi / 2)
        .then(Frame::shift({0, before ? distanceM : -distanceM, 0}));
}

struct Polygons {
    std::vector<double> numbers; ///< As `Region` holds them.
};

Polygons readPolygons(const std::filesystem::path& path, double metresPerUnit) {
    NumberStream in(path, TEXT("a polygon file"));
    const int count = in.count(1);
    Polygons polygons{{1.0 * count}};
    for (int i = 0; i < count; ++i) {
        const std::size_t corners = in.count(3);
        polygons.numbers.push_back(static_cast<double>(corners));
        for (const double coordinate : in.numbers(2 * corners)) polygons.numbers.push_back(coordinate * metresPerUnit);
    }
    in.requireEnd();
    return polygons;
}

Polygons typedPolygons(std::string_view textUm) {
    Polygons polygons{{0}};
    for (const std::string_view polygon : split(textUm, ';')) {
        const Curve cornersUm = typedPoints(polygon);
        ++polygons.numbers[0];
        polygons.numbers.push_back(static_cast<double>(cornersUm.x.size()));
        for (std::size_t i = 0; i < cornersUm.x.size(); ++i)
            polygons.numbers.insert(polygons.numbers.end(), {cornersUm.x[i] * micro, cornersUm.y[i] * micro});
    }
    return polygons;
}

Step screenStep(const Screen& screen, const Stage& stage, double flag, Workshop& workshop) {
    Step step{.kind = Step::Kind::Screen, .frame = intoPlane(stage, screen.before, screen.distanceM)};
    step.aperture = {{static_cast<Region::Kind>(screen.opening),
                      {screen.centreXUm * micro, screen.centreZUm * micro},
                      {screen.widthUm * micro / 2, screen.heightUm * micro / 2}},
                     screen.blocks,
                     flag};
    if (screen.opening == Opening::Polygons && screen.polygonFile.empty() && !screen.polygonsUm.empty()) {
        step.aperture.region.offset = workshop.add(typedPolygons(screen.polygonsUm).numbers);
    } else if (screen.opening == Opening::Polygons) {
        const double unitM = workshop.metresPerUnit();
        const auto read = [unitM](const std::filesystem::path& path) { return readPolygons(path, unitM); };
        step.aperture.region.offset = workshop.add(
            workshop.read(screen.polygonFile, read, TEXT("no polygon file is given; name one"), unitM)->numbers);
    }
    if (screen.absorbs) {
        step.medium.table = workshop.materialTable(screen.material);
        step.aperture.thicknessM = screen.thicknessUm * micro;
    }
    return step;
}

void setAngles(Stage& stage) {
    const auto* glancing = stage.part.find<Glancing>();
    const auto& passage = stage.part.get<Passage>();
    stage.incidenceRad = glancing ? pi / 2 - glancing->grazingMrad * milli : passage.incidenceDeg * radPerDeg;
    stage.exitRad = !glancing                ? passage.exitDeg * radPerDeg
                    : glancing->ownExitAngle ? pi / 2 - glancing->exitGrazingMrad * milli
                                             : stage.incidenceRad;
}

class Assembler {
public:
    explicit Assembler(Workshop& workshop) : workshop_(workshop), program_(workshop.program()) {}

    void addElement(const Element& element, std::size_t index) {
        if (const std::string& lacking = element.get<Empty>().standsFor; element.enabled && !lacking.empty())
            throw InputError(TEXT("it stands for %1, which is missing or cannot be run here; to trace without it, "
                                  "untick the element or set element%2.enabled=false"),
                             excerpt(lacking), index + 1);
        const std::vector<Element> parts = partsOf(element);
        const bool compound = element.enabled && parts.size() > 1;
        const std::size_t first = program_.stages.size();
        for (const Element& part : parts)
            addStage({.element = index, .part = part}, compound ? element.movement : Movement(), first);
    }

private:
    int add(Step step) {
        step.shadow3Compatible = workshop_.shadow3Compatible();
        program_.steps.push_back(step);
        return static_cast<int>(program_.steps.size()) - 1;
    }

    void addScreens(Stage& stage, bool before) {
        const auto& screens = stage.part.screens;
        stage.screenSteps.resize(screens.size());
        const double flag = flags::perScreenElement * static_cast<double>(program_.stages.size() + 1);
        for (std::size_t i = 0; i < screens.size(); ++i)
            if (screens[i].before == before)
                stage.screenSteps[i] = add(screenStep(screens[i], stage, flag - static_cast<double>(i + 1), workshop_));
    }

    /// The parts of one element move as a body about the pole of the stage `lead`, and then each on its own.
    void addSurface(Stage& stage, const Step& surface, const Movement& body, std::size_t lead) {
        const bool moves = stage.part.movement != Movement{} || body != Movement{};
        Frame moved = intoMoved(body);
        if (body != Movement{} && lead < program_.stages.size()) {
            const Frame toLead = stage.poleToLab.then(program_.stages[lead].poleToLab.inverse());
            moved = toLead.then(moved).then(toLead.inverse());
        }
        moved = moved.then(intoMoved(stage.part.movement));
        if (moves) add({.frame = moved});
        if (const Figure& f = stage.part.get<Figure>(); f.shape == Shape::Codling)
            add({.kind = Step::Kind::Screen,
                 .aperture = {
                     {Region::Kind::Rectangle, {}, {f.codlingWidthMm * milli / 2, f.codlingHeightMm * milli / 2}},
                     false,
                     flags::perOutline * surface.surface.number}});
        stage.surfaceStep = add(surface);
        if (moves) add({.frame = moved.inverse()});
    }

    void addImagePlane(const Stage& stage, const Medium& medium) {
        const Element& part = stage.part;
        Frame frame = intoPlane(stage, false, part.imageDistanceM);
        if (const auto* lens = part.find<IdealLens>()) {
            const auto power = [](double focalM) { return focalM == 0 ? 0 : 1 / focalM; };
            add({.kind = Step::Kind::Drift, .frame = intoPlane(stage, false, 0)});
            add({.kind = Step::Kind::ThinLens, .powerPerM = {power(lens->focalXM), power(lens->focalZM)}});
            frame = Frame::shift({0, -part.imageDistanceM, 0});
        }
        add({.kind = Step::Kind::Drift, .frame = frame, .medium = medium});
        if (const ImageSlit& slit = part.imageSlit; slit.active)
            add({.kind = Step::Kind::Screen,
                 .frame = Frame::rotation(1, slit.tiltDeg * radPerDeg),
                 .aperture = {{Region::Kind::Rectangle, {}, {slit.widthUm * micro / 2, slit.heightUm * micro / 2}},
                              false,
                              flags::imageSlit}});
    }

    void addStage(Stage stage, const Movement& body, std::size_t lead) {
        Element& part = stage.part;
        setAngles(stage);
        if (const auto* slit = part.find<Screen>()) part.screens.insert(part.screens.begin(), *slit);
        const bool hasSurface = part.find<Figure>();
        Step surface{.kind = Step::Kind::Surface};
        if (hasSurface) surface.surface = surfaceOf(stage, workshop_);
        if (const auto* refractor = part.find<Refractor>()) surface.medium = workshop_.medium(refractor->after);

        const Frame entry = intoElement(part, stage.incidenceRad, part.distanceM);
        stage.poleToLab = entry.inverse().then(program_.stages.empty() ? Frame() : program_.stages.back().imageToLab);
        stage.imageToLab = intoPlane(stage, false, part.imageDistanceM).inverse().then(stage.poleToLab);
        stage.firstStep = add({.frame = part.beamShift.active ? shiftedIntoElement(part) : entry});
        addScreens(stage, true);
        if (hasSurface) addSurface(stage, surface, body, lead);
        addScreens(stage, false);
        addImagePlane(stage, surface.medium);
        stage.endStep = static_cast<int>(program_.steps.size());
        program_.stages.push_back(std::move(stage));
    }

    Workshop& workshop_;
    Program& program_;
};

/// Its stage, and its steps both as they are and fused, in lists that grow by doubling.
constexpr double bytesPerSurface = 2 * (sizeof(Stage) + 5 * sizeof(Step));

double surfaceCount(const std::vector<Element>& elements) {
    double count = 0;
    for (const Element& element : elements) {
        count += element.kind() == ElementKind::Lens ? 2.0 * element.get<Lens>().count : 2;
        for (const Stack& stack : element.get<Transfocator>().stacks) count += 2.0 * stack.lens.count;
    }
    return count;
}

template <class Work>
void blaming(const Message& culprit, const Work& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(TEXT("%1: %2"), culprit, error.message());
    }
}

} // namespace

void requireRaysSuffice(const std::vector<Element>& elements) {
    for (std::size_t i = 0; i < elements.size(); ++i)
        if (elements[i].enabled && elements[i].get<Empty>().diffracts)
            throw InputError(TEXT("%1 asks for the diffraction, which rays lack; compute the waves instead, or for the "
                                  "rays alone untick the element or set element%2.enabled=false"),
                             describe(elements[i], i), i + 1);
}

Program compile(const Setup& given) {
    Setup setup{.source = given.source,
                .elements = given.elements,
                .tracing = given.tracing,
                .givenRays = given.givenRays,
                .files = given.files};
    settle(setup.source, setup.elements);
    requireMemory(bytesPerSurface * surfaceCount(setup.elements), TEXT("a beamline of so many surfaces"));
    Program program;
    Workshop workshop(setup, program);
    blaming(TEXT("the source"), [&] {
        sourceSchema().validate(setup.source);
        compileSource(setup.source, workshop);
    });
    Assembler assembler(workshop);
    for (std::size_t i = 0; i < setup.elements.size(); ++i)
        blaming(describe(setup.elements[i], i), [&] { assembler.addElement(setup.elements[i], i); });
    program.fusedSteps = fuseSteps(program.steps);
    return program;
}

} // namespace skybeam::beamline
