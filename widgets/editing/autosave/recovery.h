#pragma once

#include "widgets/editing/autosave/autosaver.h"

namespace slimewright {

/// Offers each abandoned autosave in turn, until one is recovered, and gives how many there were.
/// `mayLeaveProject` is asked before the document is replaced.
std::size_t offerRecovery(QWidget* window, Document& document, Autosaver& autosaver,
                          const std::function<bool()>& mayLeaveProject);

} // namespace slimewright
