// Each public method is a test. The flights and their results are those of the C++ tests.

using System;
using System.Linq;
using System.Reflection;
using EndlessAisle;
using UnityEngine;
using UnityEngine.SceneManagement;

sealed class Tests
{
    static readonly WorldPosition Start = WorldPosition.FromMetres(1e20, 2, -1e20);
    static readonly Vector3 Jump = new Vector3(400, 0, 0);

    readonly Transform camera;
    readonly FloatingOrigin origin;
    readonly Action lateUpdate;
    int shifts;

    Tests()
    {
        GameObject.All.Clear();
        camera = new GameObject().transform;
        origin = new GameObject().AddComponent<FloatingOrigin>();
        origin.focus = camera;
        origin.Shifted += by => shifts++;
        origin.Restart(Start);
        lateUpdate = (Action)Delegate.CreateDelegate(typeof(Action), origin, "LateUpdate");
    }

    static int Main()
    {
        MethodInfo[] tests = typeof(Tests).GetMethods(
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly);
        int failures = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(new Tests(), null);
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"{test.Name}: {failure.InnerException}");
                failures++;
            }
        }
        Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests passed");
        return failures == 0 && tests.Length > 0 ? 0 : 1;
    }

    static void Expect<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new Exception($"expected {expected}, got {actual}");
    }

    static T Add<T>() where T : Component, new() => new GameObject().AddComponent<T>();

    void Fly(Vector3 step, int frames = 1)
    {
        for (int frame = 0; frame < frames; frame++)
        {
            camera.position += step;
            lateUpdate();
        }
    }

    // As examples/flight.cpp.
    public void AHundredKilometresFrom1e20AreExact()
    {
        Transform crate = new GameObject().transform;
        crate.position = origin.ToEngine(Start.Plus(3, 0, -8));
        Fly(new Vector3(0.75f, 0, -1), 80000);
        Expect(shifts, 333);
        Expect(origin.ToWorld(camera.position), Start.Plus(60000, 0, -80000));
        Expect(origin.ToWorld(crate.position), Start.Plus(3, 0, -8));
        Expect(origin.Odometer, 100000.0);
    }

    // As released/program.cpp.
    public void EachPolicyShiftsWhereTheLibraryDoes()
    {
        Action<ShiftShape, int, string> fly = (shape, count, seat) =>
        {
            shifts = 0;
            origin.policy.shape = shape;
            origin.Restart(Start);
            Fly(new Vector3(0.75f, 0.5f, -1), 10000);
            Expect(shifts, count);
            Expect(origin.Origin.ToString(), seat);
            Expect(origin.ToWorld(camera.position), Start.Plus(7500, 5000, -10000));
        };
        fly(ShiftShape.Ring, 42, "100000000000000007382,4098,-100000000000000009843");
        fly(ShiftShape.Sphere, 44, "100000000000000007391,4929,-100000000000000009854");
        fly(ShiftShape.AxisStep, 50, "100000000000000007500,4802,-100000000000000009900");
        fly(ShiftShape.Forward, 35, "100000000000000004097,4098,-100000000000000009900");
    }

    // As origin_test.cpp, with fewer laps.
    public void ShiftsMoveNeitherTheCameraNorACellCorner()
    {
        Transform corner = new GameObject().transform;
        camera.position = new Vector3(0.3f, 1.7f, -0.1f);
        Vector3[] legs = { new Vector3(401.37f, 0, 3.11f), new Vector3(-190.9f, 0, 350.73f),
                           new Vector3(-210.3f, 0, -353.9f) };
        for (int i = 0; i < 9000; i++)
        {
            WorldPosition place = origin.ToWorld(camera.position + legs[i % 3]);
            Fly(legs[i % 3]);
            Expect(origin.ToWorld(camera.position), place);
            Expect(corner.position, origin.ToEngine(Start));
        }
        Expect(shifts, 9000);
    }

    // As policy_test.cpp.
    public void HoveringOnABoundaryShiftsOnce()
    {
        foreach (ShiftShape shape in Enum.GetValues(typeof(ShiftShape)))
        {
            shifts = 0;
            origin.policy = new ShiftPolicy { shape = shape, threshold = 50 };
            camera.position = new Vector3(0, 0, 49.75f);
            for (int i = 0; i < 1000; i++) Fly(new Vector3(0, 0, i % 2 == 0 ? 0.5f : -0.5f));
            Expect(shifts, 1);
        }
    }

    public void ACameraThatIsNotFiniteCorruptsNothing()
    {
        foreach (float bad in new[] { float.NaN, float.PositiveInfinity })
        {
            camera.position = new Vector3(bad, 0, 900);
            lateUpdate();
            Expect(origin.policy.ShiftFor(camera.position), Vector3.zero);
        }
        camera.position = new Vector3(3, 0, 4);
        lateUpdate();
        Expect(origin.Origin, Start);
        Expect(origin.Odometer, 5.0);
    }

    public void ACameraOutsideTheListedScenesShiftsOnceEvenIfIgnored()
    {
        var unlisted = new Scene { handle = -1 };
        var companion = new GameObject { scene = unlisted };
        var inSecondScene = new GameObject { scene = SceneManager.GetSceneAt(1) };
        camera.gameObject.scene = unlisted;
        origin.ignoredRoots.Add(camera.gameObject);
        Fly(Jump);
        Fly(Vector3.zero, 10);
        Expect(shifts, 1);
        Expect(companion.transform.position.x, -400f);
        Expect(inSecondScene.transform.position.x, -400f);
    }

    public void ChildrenShiftOnceAndWhatOptsOutNotAtAll()
    {
        Transform child = new GameObject().transform;
        child.parent = new GameObject().transform;
        var listed = new GameObject();
        var layered = new GameObject { layer = 5 };
        Canvas overlay = Add<Canvas>(), sign = Add<Canvas>();
        sign.renderMode = RenderMode.WorldSpace;
        origin.ignoredRoots.Add(listed);
        origin.ignoredLayers = new LayerMask { value = 1 << 5 };
        Fly(Jump);
        foreach (Transform moved in new[] { child, sign.transform }) Expect(moved.position.x, -400f);
        foreach (Transform kept in new[] { listed.transform, layered.transform, overlay.transform })
            Expect(kept.position, Vector3.zero);
    }

    public void BodiesKeepTheirOwnPoseAndTheirSleep()
    {
        Rigidbody ahead = Add<Rigidbody>(), asleep = Add<Rigidbody>();
        ahead.position = new Vector3(0.25f, 0, 0);  // Its interpolated transform is still at zero.
        asleep.Sleep();
        Fly(Jump);
        Expect(ahead.position.x, -399.75f);
        Expect(ahead.IsSleeping(), false);
        Expect(asleep.position.x, -400f);
        Expect(asleep.IsSleeping(), true);
    }

    public void OnlyJointsToTheWorldShift()
    {
        Joint toWorld = Add<Joint>(), toBody = Add<Joint>(), toArticulation = Add<Joint>();
        toWorld.connectedAnchor = new Vector3(1, 9, 0);
        toWorld.autoConfigureConnectedAnchor = true;
        toBody.connectedBody = Add<Rigidbody>();
        toArticulation.connectedArticulationBody = Add<ArticulationBody>();
        Fly(Jump);
        Expect(toWorld.connectedAnchor, new Vector3(-399, 9, 0));
        Expect(toBody.connectedAnchor, Vector3.zero);
        Expect(toArticulation.connectedAnchor, Vector3.zero);
    }

    public void OnlyParticlesTrailsAndLinesInWorldSpaceShift()
    {
        ParticleSystem smoke = Add<ParticleSystem>(), flame = Add<ParticleSystem>();
        smoke.main.simulationSpace = ParticleSystemSimulationSpace.World;
        var particles = new ParticleSystem.Particle[3];
        smoke.SetParticles(particles, 3);
        flame.SetParticles(particles, 3);
        TrailRenderer trail = Add<TrailRenderer>();
        LineRenderer rope = Add<LineRenderer>(), outline = Add<LineRenderer>();
        rope.useWorldSpace = true;
        Fly(Jump);
        Expect(smoke.GetParticles(particles), 3);
        Expect(particles[2].position.x, -400f);
        flame.GetParticles(particles);
        Expect(particles[2].position.x, 0f);
        Expect(trail.GetPosition(1).x, -400f);
        Expect(rope.GetPosition(1).x, -400f);
        Expect(outline.GetPosition(1).x, 0f);
    }

    public void TheEventComesAfterEverythingHasMoved()
    {
        Vector3 target = Vector3.zero;
        origin.Shifted += by =>
        {
            target -= by;
            Expect(origin.ToWorld(target), Start);
            Expect(camera.position, Vector3.zero);
        };
        Fly(Jump);
        Expect(target.x, -400f);
    }

    public void ATeleportKeepsTheOdometerAndARestartClearsIt()
    {
        camera.parent = new GameObject().transform;
        camera.localPosition = new Vector3(0, 1.75f, 0);
        int reseats = 0;
        origin.Reseated += () => reseats++;
        origin.Restart(Start);
        Fly(Jump);
        WorldPosition home = WorldPosition.FromMetres(0.25, 1.75, -7);
        origin.Teleport(home);
        lateUpdate();
        Expect(origin.ToWorld(camera.position), home);
        Expect(origin.Odometer, 400.0);
        origin.Restart(Start);
        lateUpdate();
        Expect(origin.ToWorld(camera.position), Start);
        Expect(origin.Odometer, 0.0);
        Expect(reseats, 3);
    }

    // As wire_test.cpp.
    public void BytesAreTheLibrarysExactFormAndDamagedOnesAreRefused()
    {
        WorldPosition place = WorldPosition.FromMetres(1e20, -32, 8287.25).Plus(1.5, 0, 0), back;
        Expect(BitConverter.ToString(place.ToBytes()).Replace("-", ""),
               "01050080186BF13A5E2B0000C03FFFFFFFFFFFFFFFFF0000000002010000000000000000FA41");
        Expect(WorldPosition.TryFromBytes(place.ToBytes(), out back) && back == place, true);
        Expect(WorldPosition.TryFromBytes(place.ToBytes().Take(37).ToArray(), out back), false);
        foreach (int at in new[] { 0, 1, 9, 13, 25 })  // Tag, cell size, cell, offset, and -0.
        {
            byte[] bytes = place.ToBytes();
            bytes[at] = at == 25 ? (byte)0x80 : (byte)0x7f;
            Expect(WorldPosition.TryFromBytes(bytes, out back), false);
        }
    }

    public void PositionsStopAtTheEdgeAndIgnoreNan()
    {
        Expect(WorldPosition.FromMetres(1e300, -2e20, double.NaN).ToString(),
               "147573952589676412927.999998,-147573952589676412896,0");
        Expect(WorldPosition.FromMetres(-0.25, -1e-9, 0).ToString(), "-0.25,0,0");
    }
}
