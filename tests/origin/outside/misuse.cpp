// Each line holds a mistake and its correction. With MISTAKES defined the compiler must reject
// every such line, and without it the file must compile.

#include <floating_origin/frames.hpp>
#include <floating_origin/plane.hpp>
#include <floating_origin/wire.hpp>

#ifdef MISTAKES
#define NEVER(mistake, correction) (void)(mistake)
#else
#define NEVER(mistake, correction) (void)(correction)
#endif

using namespace floating_origin;

using Ground = Plane<Axis::x, Axis::z>;

struct Vector {
  float x, y, z;
};

void misuse(EnginePoint engine, LocalPoint local, WorldPoint<32> world, WorldPoint<64> coarse,
            Offset offset, Delta delta, Vector vector, Origin<32> origin, Shift shift) {
  NEVER(engine - local, engine - engine);
  NEVER(engine + engine, engine + offset);
  NEVER(engine * 2.0f, offset * 2.0f);
  NEVER(-engine, -offset);
  NEVER(engine == local, engine == engine);
  NEVER(engine = local, engine = EnginePoint{});
  NEVER(engine = offset, engine += offset);
  NEVER(engine = vector, engine = convert<EnginePoint>(vector));
  NEVER(engine += delta, engine += convert<Offset>(delta));
  NEVER(offset = world - world, delta = world - world);
  NEVER(world - engine, world - origin.to_world(engine));
  NEVER(world + world, world + delta);
  NEVER(world - coarse, coarse - coarse);
  NEVER(WorldPoint<32>(Cell{}, engine), WorldPoint<32>(Cell{}, local));
  NEVER(distance(engine, local), distance(local, local));
  NEVER(lerp(engine, local, 0.5f), lerp(local, local, 0.5f));
  NEVER(origin.to_world(local), origin.to_world(engine));
  NEVER(origin.to_engine(engine), origin.to_engine(world));
  NEVER(origin.to_engine(coarse), origin.to_engine(world));
  NEVER(origin.advance(offset), origin.advance(Shift(offset)));
  NEVER(origin.wrapped(6.28), origin.wrapped(6));
  NEVER(Policy().shift_for(local), Policy().shift_for(engine));
  NEVER(convert<EnginePoint>(local), convert<Vector>(local));
  NEVER(convert<LocalPoint>(engine), convert<Vector>(engine));
  NEVER(convert<EnginePoint>(world.cell()), origin.to_engine(world.cell()));
  NEVER(convert<Vector>(world), convert<Vector>(world.to_doubles()));
  NEVER(shift.apply(local), shift.apply(engine));
  NEVER(shift.apply(offset), shift.apply(vector));
  NEVER(shift.apply(world), origin.advance(shift));
  NEVER(shift.apply(origin.to_engine(world)), shift.apply(engine));
  NEVER(VelocityShift().apply(engine), VelocityShift().apply(offset));
  NEVER(VelocityShift().apply(std::vector<Vector>()), VelocityShift().apply(vector));
  NEVER(Ground::apply(shift, engine), shift.apply(engine));
  NEVER(WorldPoint<32>::from_doubles(engine), WorldPoint<32>::from_doubles(delta));
  NEVER(shift.apply(std::vector<EnginePoint>()), shift.apply(engine));
  NEVER(WorldPoint<32>({100, 2, 300}), WorldPoint<32>(Cell{100, 2, 300}));
  NEVER(decode_compact(CompactBytes(), world.cell()), decode_compact(CompactBytes(), world));
  NEVER(decode_compact(nullptr, 0, world.cell()), decode_compact<32>(nullptr, 0, world.cell()));
  NEVER(Frames<32>(60).step(1.0f / 60), Frames<32>(60).step(1));
  NEVER(MovingOrigin<32>(world, 60).step(1.0f / 60), MovingOrigin<32>(world, 60).step(1));
  NEVER(MovingOrigin<32>(world, 60).wrapped(6.28), MovingOrigin<32>(world, 60).wrapped(6));
  NEVER(WorldPoint<48>(), WorldPoint<64>());
}
