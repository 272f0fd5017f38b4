#include "widgets/controls/basic/display.h"

#include "model/system/system.h"

#include <QtGlobal>

namespace slimewright {

bool lacksDisplay()
{
    return !hasDesktop() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace slimewright
