// NavMesh data stays where it was added, whatever its transform does afterwards. Each surface here
// is a disc with a radius of 50 m. Assumed: a warp clears an agent's path, velocity and isStopped,
// and a warp or a destination that is off the NavMesh fails.

using System.Collections.Generic;
using UnityEngine;

namespace UnityEngine.AI
{
    [System.Obsolete("As in Unity 6.")]
    public sealed class OffMeshLink : Behaviour
    {
        internal Vector3 AddedAt { get; private set; }
        public void UpdatePositions() => AddedAt = transform.position;
    }

    public sealed class NavMeshAgent : Behaviour
    {
        // The centre of each disc, by its owner.
        internal static readonly Dictionary<Object, Vector3> Meshes =
            new Dictionary<Object, Vector3>();

        internal Vector3? LinkEnd { get; set; }
        public Object navMeshOwner => OwnerAt(nextPosition);
        public bool isOnNavMesh => isOnOffMeshLink || navMeshOwner != null;
        public bool isOnOffMeshLink => LinkEnd != null;
        public Vector3 nextPosition { get; internal set; }
        public Vector3 destination { get; private set; }
        public Vector3 velocity { get; set; }
        public bool hasPath { get; internal set; }
        public bool pathPending { get; internal set; }
        public bool isStopped { get; set; }
        public bool updatePosition { get; set; } = true;

        public bool Warp(Vector3 newPosition)
        {
            if (OwnerAt(newPosition) == null) return false;
            transform.position = destination = nextPosition = newPosition;
            velocity = Vector3.zero;
            hasPath = pathPending = isStopped = false;
            return true;
        }

        public bool SetDestination(Vector3 target)
        {
            if (!isOnNavMesh || OwnerAt(target) == null) return false;
            destination = target;
            return pathPending = true;
        }

        public void CompleteOffMeshLink()
        {
            nextPosition = LinkEnd ?? nextPosition;
            LinkEnd = null;
        }

        static Object OwnerAt(Vector3 position)
        {
            foreach (KeyValuePair<Object, Vector3> mesh in Meshes)
                if ((position - mesh.Value).magnitude <= 50) return mesh.Key;
            return null;
        }
    }
}

namespace Unity.AI.Navigation
{
    using UnityEngine.AI;

    public class NavMeshSurface : MonoBehaviour
    {
        public void RemoveData() => NavMeshAgent.Meshes.Remove(this);

        // It does nothing if the data is there already, and does not ask whether it is enabled.
        public void AddData()
        {
            if (!NavMeshAgent.Meshes.ContainsKey(this))
                NavMeshAgent.Meshes[this] = transform.position;
        }
    }

    public class NavMeshLink : MonoBehaviour
    {
        internal Vector3 AddedAt { get; private set; }
        public void UpdateLink() => AddedAt = transform.position;
    }
}
