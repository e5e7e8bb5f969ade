// Positions, policies and teleports. The flights and their results are those of the C++ tests.

using System;
using System.Linq;
using EndlessAisle;
using UnityEngine;

sealed class OriginTests : Fixture
{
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
            origin.policy = new ShiftPolicy { shape = shape, ignoredAxisLimit = 4096 };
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
        camera.SetParent(new GameObject().transform);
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

    public void ATeleportPlacesACameraInARigThatIsTurnedAndScaled()
    {
        Transform rig = new GameObject().transform;
        camera.SetParent(rig);
        camera.localPosition = new Vector3(0, 1, -2);
        rig.localRotation = Quaternion.AngleAxis(90, new Vector3(0, 1, 0));
        rig.localScale = new Vector3(2, 2, 2);
        origin.Teleport(Start);
        // Floats near 4 have steps of 0.5 µm, and the turn rounds a few times.
        Expect(rig.position == new Vector3(4, -2, 0), true);
        Expect(camera.position == Vector3.zero, true);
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
