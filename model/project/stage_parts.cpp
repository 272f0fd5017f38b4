#include "model/project/stage_parts.h"

namespace slimewright {

DeviceTraits Device::partTraits() const
{
    return std::visit([]<class Kind>(const Kind& /*part*/) { return Kind::traits; }, part);
}

} // namespace slimewright
