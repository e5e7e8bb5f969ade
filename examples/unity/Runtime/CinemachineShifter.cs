using System.Collections.Generic;
#if ENDLESS_AISLE_CINEMACHINE_3
using Unity.Cinemachine;
#elif ENDLESS_AISLE_CINEMACHINE
using Cinemachine;
#endif
using UnityEngine;

namespace EndlessAisle
{
    /// <summary>
    /// Moves all that a virtual camera remembers, once, so that its damping carries on.
    /// OnTargetObjectWarped is the only way in. A body or an aim listens to it for its own target,
    /// but a Collider or a Deoccluder moves at every call, whatever the target. So those are told
    /// by one call about a bystander, and each call about a real target is taken back from them.
    /// </summary>
    sealed class CinemachineShifter
    {
#if ENDLESS_AISLE_CINEMACHINE
        readonly List<CinemachineVirtualCameraBase> cameras =
            new List<CinemachineVirtualCameraBase>();
        readonly List<Vector3> localPositions = new List<Vector3>();
        readonly HashSet<ICinemachineCamera> managers = new HashSet<ICinemachineCamera>();
        readonly HashSet<ICinemachineCamera> told = new HashSet<ICinemachineCamera>();
        readonly HashSet<Transform> targets = new HashSet<Transform>();

        /// <summary>Call it after the transforms have moved, and before any handlers.</summary>
        public void Read(List<Component> components)
        {
            cameras.Clear();
            localPositions.Clear();
            foreach (Component component in components)
            {
                var camera = component as CinemachineVirtualCameraBase;
                if (camera == null) continue;
                cameras.Add(camera);
                localPositions.Add(camera.transform.localPosition);
            }
        }

        public void Apply(Vector3 shift)
        {
            Survey();
            for (int i = 0; i < cameras.Count; i++)
            {
                CinemachineVirtualCameraBase camera = cameras[i];
                if (camera == null) continue;  // A handler has destroyed it.
                if (!told.Contains(camera)) Warp(camera, -shift);
                // The call also moves the transform, which the shift has moved already.
                camera.transform.localPosition = localPositions[i];
            }
        }

        void Survey()
        {
            managers.Clear();
            told.Clear();
            targets.Clear();
            for (int i = 0; i < cameras.Count; i++)
            {
                CinemachineVirtualCameraBase camera = cameras[i];
                if (camera == null) continue;
                managers.Add(camera.ParentCamera);
                targets.Add(camera.Follow);
                targets.Add(camera.LookAt);
                // If it has moved since Read, a handler has told it, itself or through a manager.
                if (camera.transform.localPosition == localPositions[i]) continue;
                for (ICinemachineCamera up = camera; up != null; up = up.ParentCamera) told.Add(up);
            }
        }

        void Warp(CinemachineVirtualCameraBase camera, Vector3 by)
        {
            // A manager, such as a FreeLook, passes each call on to its children.
            Transform bystander = FindBystander(camera);
            if (camera.ParentCamera == null) camera.OnTargetObjectWarped(bystander, by);
            if (managers.Contains(camera)) return;

            // A camera that follows nothing moves its cached State when it is told about null.
            Transform follow = camera.Follow, lookAt = camera.LookAt;
            camera.OnTargetObjectWarped(bystander, -by);
            camera.OnTargetObjectWarped(follow, by);
            if (lookAt == null || lookAt == follow) return;
            camera.OnTargetObjectWarped(bystander, -by);
            camera.OnTargetObjectWarped(lookAt, by);
        }

        Transform FindBystander(CinemachineVirtualCameraBase fallback)
        {
            foreach (CinemachineVirtualCameraBase camera in cameras)
                if (camera != null && !targets.Contains(camera.transform)) return camera.transform;
            return fallback.transform;
        }
#else
        public void Read(List<Component> components) { }
        public void Apply(Vector3 shift) { }
#endif
    }
}
