// Virtual cameras, as OnTargetObjectWarped treats them in Cinemachine 2.10 and 3.1.

using System.Collections.Generic;
using UnityEngine;

#if ENDLESS_AISLE_CINEMACHINE_3
namespace Unity.Cinemachine
#else
namespace Cinemachine
#endif
{
    public interface ICinemachineCamera
    {
        ICinemachineCamera ParentCamera { get; }
    }

    public class CinemachineVirtualCameraBase : MonoBehaviour, ICinemachineCamera
    {
        // Each camera may have a Collider or a Deoccluder. It remembers a position for the camera,
        // or on a manager one for each child, and ignores which target has warped.
        readonly Dictionary<CinemachineVirtualCameraBase, Vector3> avoided =
            new Dictionary<CinemachineVirtualCameraBase, Vector3>();

        // What the body and the aim remember from the last frame, for their damping.
        internal Vector3 LastFollowed { get; private set; }
        internal Vector3 LastLookedAt { get; private set; }
        internal Vector3 StatePosition { get; private set; }

        public Transform Follow { get; set; }
        public Transform LookAt { get; set; }

        public ICinemachineCamera ParentCamera => On(transform.parent);

        public void OnTargetObjectWarped(Transform target, Vector3 positionDelta)
        {
            // A camera with children manages them. It has no body or aim, and passes the call on.
            for (int i = 0; i < transform.childCount; i++)
                On(transform.GetChild(i)).OnTargetObjectWarped(target, positionDelta);
            TellExtensions(positionDelta);
            if (transform.childCount > 0) return;

            if (target == LookAt) LastLookedAt += positionDelta;
            if (target != Follow) return;
            transform.position += positionDelta;
            StatePosition += positionDelta;
            LastFollowed += positionDelta;
        }

        internal Vector3 LastAvoided(CinemachineVirtualCameraBase camera)
        {
            Vector3 position;
            avoided.TryGetValue(camera, out position);
            return position;
        }

        void TellExtensions(Vector3 delta)
        {
#if ENDLESS_AISLE_CINEMACHINE_3
            // The call goes up through the managers, and moves only what they hold for this camera.
            for (var up = this; up != null; up = On(up.transform.parent))
                up.avoided[this] = up.LastAvoided(this) + delta;
#else
            // The call stays with this camera, and moves all that it holds.
            avoided[this] = LastAvoided(this) + delta;
            for (int i = 0; i < transform.childCount; i++)
                avoided[On(transform.GetChild(i))] = LastAvoided(On(transform.GetChild(i))) + delta;
#endif
        }

        static CinemachineVirtualCameraBase On(Transform transform)
        {
            CinemachineVirtualCameraBase camera = null;
            transform?.gameObject.TryGetComponent(out camera);
            return camera;
        }
    }
}
