// Virtual cameras. Each must move once, and so must what its damping remembers.

#if ENDLESS_AISLE_CINEMACHINE
#if ENDLESS_AISLE_CINEMACHINE_3
using Unity.Cinemachine;
#else
using Cinemachine;
#endif
using UnityEngine;

sealed class CinemachineTests : Fixture
{
    readonly CinemachineVirtualCameraBase shot;

    public CinemachineTests()
    {
        shot = Add<CinemachineVirtualCameraBase>();
        shot.Follow = shot.LookAt = new GameObject().transform;
    }

    void ExpectOneShift()
    {
        Fly(Jump);
        Expect(shot.transform.position, -Jump);
        Expect(shot.LastFollowed, -Jump);
        Expect(shot.LastLookedAt, -Jump);
        Expect(shot.StatePosition, -Jump);
        Expect(shot.LastAvoided(shot), -Jump);
        var manager = shot.ParentCamera as CinemachineVirtualCameraBase;
        if (manager != null) Expect(manager.LastAvoided(shot), -Jump);
    }

    CinemachineVirtualCameraBase AddFreeLook()
    {
        var manager = Add<CinemachineVirtualCameraBase>();
        manager.Follow = shot.Follow;
        foreach (var rig in new[] { Add<CinemachineVirtualCameraBase>(), shot })
        {
            rig.Follow = rig.LookAt = shot.Follow;
            rig.transform.SetParent(manager.transform);
        }
        return manager;
    }

    public void AVirtualCameraShiftsOnce() => ExpectOneShift();

    public void ItShiftsOnceIfAHandlerTellsItToo()
    {
        origin.Shifted += by => shot.OnTargetObjectWarped(shot.Follow, -by);
        ExpectOneShift();
    }

    public void ItShiftsOnceIfItLooksAtSomethingElse()
    {
        shot.LookAt = new GameObject().transform;
        ExpectOneShift();
    }

    public void ItShiftsOnceUnderAManager()
    {
        AddFreeLook();
        shot.LookAt = new GameObject().transform;
        ExpectOneShift();
    }

    public void ItShiftsOnceIfAHandlerTellsItsManager()
    {
        CinemachineVirtualCameraBase manager = AddFreeLook();
        origin.Shifted += by => manager.OnTargetObjectWarped(manager.Follow, -by);
        ExpectOneShift();
    }

    public void ItShiftsOnceIfItFollowsItsManager()
    {
        shot.Follow = shot.LookAt = AddFreeLook().transform;
        ExpectOneShift();
    }

    public void ItShiftsOnceIfItFollowsNothing()
    {
        shot.Follow = null;
        ExpectOneShift();
    }

    public void ItIsToldOfATeleportThatCarriesIt()
    {
        shot.transform.SetParent(camera);
        shot.Follow = camera;
        origin.Teleport(Zero.Plus(0.25, 0, 0));
        Expect(shot.transform.position.x, 0.25f);
        Expect(shot.LastFollowed.x, 0.25f);
    }

    public void AHandlerMayDestroyIt()
    {
        origin.Shifted += by => Destroy(shot);
        Fly(Jump);
        Expect(shot.LastFollowed, Vector3.zero);
    }
}
#endif
