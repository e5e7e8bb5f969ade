# Checks what the Bullet adapter asks of a build. INCLUDES lists Bullet's folders, separated by commas.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

string(REPLACE "," ";" engine_flags "${INCLUDES}")
list(REMOVE_ITEM engine_flags /usr/include)  # Naming it would reorder the standard headers.
list(TRANSFORM engine_flags PREPEND -isystem)
set(compile ${COMPILER} -std=c++17 -I${SOURCE_DIR}/src/origin/include ${engine_flags})

# An old Bullet gets one message, from whichever header comes first.
file(WRITE ${work}/old/LinearMath/btScalar.h "#define BT_BULLET_VERSION 289\n")
foreach(header bullet bullet/adapter bullet/assembly bullet/moving bullet/shift)
  file(WRITE ${work}/old.cpp "#include <floating_origin/${header}.hpp>\n")
  execute_process(COMMAND ${compile} -Iold -E old.cpp WORKING_DIRECTORY ${work} OUTPUT_QUIET
                  ERROR_VARIABLE output)
  string(REGEX MATCHALL "error: [^\n]*" errors "${output}")
  if(NOT errors MATCHES "^[^;]*needs Bullet 3.05 or later[^;]*$")
    message(FATAL_ERROR "${header}.hpp must give one error for Bullet 2.89, and gave:\n${output}")
  endif()
endforeach()

# Someone who only shifts positions compiles nothing that moves or turns.
file(WRITE ${work}/shift.cpp "#include <floating_origin/bullet/shift.hpp>\n")
run(${compile} -MM shift.cpp -MF headers)
file(READ ${work}/headers headers)
if(NOT headers MATCHES "positions" OR headers MATCHES "(/frames|moving|follower|turns|region)[a-z_/]*.hpp")
  message(FATAL_ERROR "bullet/shift.hpp includes too much:\n${headers}")
endif()

# A program with RTTI and X11's None, whose Bullet has no RTTI.
file(WRITE ${work}/game.cpp [[
#define None 0L
#define FLOATING_ORIGIN_BULLET_RTTI 0
#include <floating_origin/bullet.hpp>
static_assert(None == 0);
namespace fo = floating_origin;
void tick(fo::Follower<fo::bullet::Adapter, fo::FrameOrigin<>>& follower, btDynamicsWorld& world,
          btRigidBody& body) {
  follower.before_step();
  follower.after_step();
  fo::bullet::shift(world, fo::Transfer());
  fo::bullet::shift(world, fo::VelocityShift());
  fo::bullet::move(world, world, body, {}).value();
}
]])
run(${compile} -S game.cpp)
file(READ ${work}/game.s assembly)
if(NOT assembly MATCHES "btRigidBody" OR assembly MATCHES "__dynamic_cast")
  message(FATAL_ERROR "The adapter must use no dynamic_cast where Bullet has no RTTI")
endif()
file(REMOVE_RECURSE ${work})
