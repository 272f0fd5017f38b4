#include "widgets/render/viewport/scene.h"

#include "physics/modes/level/frame_contents.h"

namespace slimewright {

SlimeView noSlime()
{
    return slimeViewOf({}, {});
}

} // namespace slimewright
