#pragma once

// The rows that time a whole command, from its start to its written files.
namespace skybeam::radio {

void cleanRow();
void multiscaleRow();
void modelFitRow();
/// The fit without the start of the program and the reading, as in a session that fits again and again.
void modelFitAloneRow();
void hybridMapRow();

} // namespace skybeam::radio
