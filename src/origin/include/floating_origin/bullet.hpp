// The adapter for Bullet 3.05 and later. It needs only the Bullet libraries that your own world
// needs. This header includes all of it, and each part may be included alone:
//
//   bullet/shift.hpp     shifts a world's positions in one call
//   bullet/adapter.hpp   Adapter, through which a Follower moves and turns a world's origin
//   bullet/moving.hpp    the single calls that take a VelocityShift or a FrameShift
//   bullet/assembly.hpp  moves joined bodies between worlds, and parks them
//
// FLOATING_ORIGIN_BULLET_RTTI says whether Bullet itself was built with RTTI. It is 0 under MSVC
// and in a program without RTTI, and 1 otherwise, unless you define it. Only with 1 are your own
// subclasses of Bullet's vehicles, characters and broadphases recognised.

#pragma once

#include "bullet/adapter.hpp"
#include "bullet/assembly.hpp"
#include "bullet/moving.hpp"
#include "bullet/shift.hpp"
