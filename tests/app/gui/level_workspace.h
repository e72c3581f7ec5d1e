#pragma once

#include "shelf_driver.h"

#include <atomic>
#include <thread>

// A workspace whose runs are quick, and give numbers that a test can work out.
namespace skybeam::testing {

struct Level {
    double height = 1;
    double factor = 2;
};

inline const Schema<Level> levelSchema{
    "level",
    TEXT("Level"),
    {field("height", &Level::height).label(TEXT("Height")).help(TEXT("Of the corner.")),
     field("factor", &Level::factor).label(TEXT("Factor")).help(TEXT("Of one run."))}};

/// While it is set, a run waits half way.
inline std::atomic<bool> gateIsShut;

/// Its picture is 0 apart from one corner. Its long jobs multiply that corner's height, and plot the old and the new
/// one.
class LevelWorkspace : public Workspace {
public:
    LevelWorkspace() { setViews(splitViews(Qt::Horizontal, {{image_, 1}, {steps_, 1}}), {"image"}); }

    Commit load(Settings& settings, JobContext&) override {
        Level level;
        settings.apply(levelSchema.bind(level));
        return [this, level] { level_ = level; };
    }
    void refresh() override {
        startJob(
            "Level", [height = level_.height](const Device&, JobContext&, const Publish<double>&) { return height; },
            [this](double height) { display(height); });
    }
    Sections sections() override { return {levelSchema.bind(level_)}; }
    std::vector<LongJob> longJobs() override {
        return {{"multiply", "Multiply", {}, [this] { multiply(level_.factor); }},
                {"negate", "Negate", {}, [this] { multiply(-1); }}};
    }

private:
    void multiply(double factor) {
        const auto job = [factor, height = level_.height](const Device&, JobContext& context, const Publish<double>&) {
            context.setProgress(1, 2);
            for (; gateIsShut; std::this_thread::sleep_for(std::chrono::milliseconds(1))) context.throwIfStopped();
            if (factor == 0) throw InputError(TEXT("nothing would be left"));
            if (factor > 100) context.warn(TEXT("that is a lot\nrm -rf x"));
            return factor * height;
        };
        startJob("Multiply", job, [this, before = level_.height](double height) {
            level_.height = height;
            steps_->setSeries({{.x = {0, 1}, .y = {before, height}}});
            display(height);
            emit formOutdated();
        });
    }
    void display(double height) {
        Picture picture{.pixels = Image<float>(40, 30)};
        picture.pixels.at(0, 0) = static_cast<float>(height);
        image_->setPicture(std::make_shared<const Picture>(std::move(picture)));
        emit figuresChanged({{"Corner", QString::number(height)}});
    }

    Level level_;
    ImageView* image_ = new ImageView("image", "Image");
    PlotView* steps_ = new PlotView("steps", "Steps");
};

/// The window with a new document of that workspace.
struct Shelving : ShelfDriver {
    Shelving() : ShelfDriver({{.name = "level", .title = TEXT("Level"), .create = [] { return new LevelWorkspace; }}}) {
        window().newDocument(0);
        waitUntilIdle();
    }

    [[nodiscard]] QString corner(int number) { return card(number)->figures.at(0).value; }
    /// Corners of 2, 6 and 30.
    void makeThreeRuns() {
        run("multiply");
        for (const char* factor : {"3", "5"}) {
            set("level.factor", factor);
            run("multiply");
        }
    }
};

} // namespace skybeam::testing
