#pragma once

#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/setup.h"
#include "compute/jobs/run.h"

// What the engine's jobs share.
namespace skybeam::asteroid {

/// Refuses to replace an input.
void checkOutputs(const jobs::Run& context, const OutputFiles& files);
void writeOutputs(const jobs::Run& context, const OutputFiles& files);
OutputFile textFile(const std::filesystem::path& name, std::string text);

/// Loads a `Setup`.
jobs::Load loaderFor(ObsFile obsFile);

/// Proposes the setup's model and observations for the document.
void propose(jobs::Run& context, Setup setup);

/// Each event's chords about the model's outline, side by side.
jobs::Chart chordsChart(const std::vector<Occultation>& events, const Mesh& mesh, const Spin& spin);

jobs::Solid solidOf(const Mesh& mesh, const std::string& unit);

} // namespace skybeam::asteroid
