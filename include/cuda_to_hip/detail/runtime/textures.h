// The runtime's arrays, textures and surfaces. docs/textures.md describes them.
#pragma once

#include "textures/copy_nodes.h"
#include "textures/objects.h"
