using System.Collections.Generic;
#if ENDLESS_AISLE_NAVIGATION
using Unity.AI.Navigation;
#endif
using UnityEngine;
using UnityEngine.AI;

#pragma warning disable 618  // OffMeshLink is obsolete in Unity 6, but scenes still have it.

namespace EndlessAisle
{
    /// <summary>Agents, off-mesh links, and the AI Navigation package's surfaces and links.</summary>
    sealed class NavigationShifter : IShiftedSystem
    {
        readonly List<AgentState> agents = new List<AgentState>();
        readonly List<OffMeshLink> offMeshLinks = new List<OffMeshLink>();
#if ENDLESS_AISLE_NAVIGATION
        readonly List<NavMeshSurface> surfaces = new List<NavMeshSurface>();
        readonly List<NavMeshLink> links = new List<NavMeshLink>();
#endif

        /// <summary>Whether the agent stands on a NavMesh that no shift can move.</summary>
        public static bool IsOnFixedNavMesh(NavMeshAgent agent) =>
            agent.isOnNavMesh &&
#if ENDLESS_AISLE_NAVIGATION
            !(agent.navMeshOwner is NavMeshSurface) &&
#endif
            !agent.isOnOffMeshLink;

        public void Read(List<Component> components)
        {
            agents.Clear();
            Collect(components, offMeshLinks);
#if ENDLESS_AISLE_NAVIGATION
            Collect(components, surfaces);
            Collect(components, links);
#endif
            foreach (Component component in components)
            {
                var agent = component as NavMeshAgent;
                if (agent == null || !agent.isActiveAndEnabled) continue;
                // An agent cannot be warped to the middle of a link.
                if (agent.isOnNavMesh && agent.isOnOffMeshLink) agent.CompleteOffMeshLink();
                agents.Add(new AgentState(agent));
            }
        }

        public void Apply(Vector3 shift)
        {
#if ENDLESS_AISLE_NAVIGATION
            // A surface would follow its transform only in the next frame, too late for the agents.
            foreach (NavMeshSurface surface in surfaces)
            {
                surface.RemoveData();
                surface.AddData();
            }
            foreach (NavMeshLink link in links) link.UpdateLink();
#endif
            foreach (OffMeshLink link in offMeshLinks) link.UpdatePositions();
            foreach (AgentState agent in agents) agent.Restore(shift);
        }

        static void Collect<T>(List<Component> components, List<T> active) where T : Behaviour
        {
            active.Clear();
            foreach (Component component in components)
            {
                var wanted = component as T;
                if (wanted != null && wanted.isActiveAndEnabled) active.Add(wanted);
            }
        }

        struct AgentState
        {
            readonly NavMeshAgent agent;
            readonly Vector3 position, destination, velocity;
            readonly bool travelling, stopped;

            public AgentState(NavMeshAgent agent)
            {
                this.agent = agent;
                bool bound = agent.isOnNavMesh;
                position = bound ? agent.nextPosition : agent.transform.position;
                destination = agent.destination;
                velocity = agent.velocity;
                travelling = bound && (agent.hasPath || agent.pathPending);
                stopped = bound && agent.isStopped;
            }

            public void Restore(Vector3 shift)
            {
                Vector3 drawn = agent.transform.position;
                if (!agent.Warp(position - shift)) return;
                if (!agent.updatePosition) agent.transform.position = drawn;
                if (travelling) agent.SetDestination(destination - shift);
                agent.isStopped = stopped;
                agent.velocity = velocity;
            }
        }
    }
}
