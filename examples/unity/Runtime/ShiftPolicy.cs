using System;
using UnityEngine;

namespace EndlessAisle
{
    public enum ShiftShape
    {
        /// <summary>Past the threshold across the ground: shifts X and Z to the focus.</summary>
        Ring,
        /// <summary>Past the threshold in 3D: shifts to the focus.</summary>
        Sphere,
        /// <summary>At the threshold on any axis: shifts by multiples of it.</summary>
        AxisStep,
        /// <summary>At the threshold along Z: shifts Z to the focus.</summary>
        Forward,
    }

    /// <summary>When to shift, and by how much.</summary>
    [Serializable]
    public sealed class ShiftPolicy
    {
        public ShiftShape shape;
        public float threshold = 300;
        [Tooltip("An axis that the shape ignores still shifts at this size.")]
        public float ignoredAxisLimit = 256;
        [Tooltip("For testing: shift on all three axes in every frame, even at rest.")]
        public bool stress;

        /// <summary>Whole metres. Zero if no shift is due, or the focus is not finite.</summary>
        public Vector3 ShiftFor(Vector3 at)
        {
            double size = Length(at.x, at.y, at.z);
            if (double.IsNaN(size) || double.IsInfinity(size)) return Vector3.zero;
            Vector3 by = stress ? Stress(at)
                       : shape == ShiftShape.Ring ? Ring(at)
                       : shape == ShiftShape.Sphere ? Sphere(at)
                       : shape == ShiftShape.AxisStep ? AxisStep(at)
                       : Forward(at);
            return new Vector3(Whole(by.x), Whole(by.y), Whole(by.z));
        }

        // The focus lands on the far side of zero, by a different distance on each axis.
        static Vector3 Stress(Vector3 at) =>
            new Vector3(Past(at.x, 37), Past(at.y, 11), Past(at.z, 23));

        Vector3 Ring(Vector3 at) => Length(at.x, 0, at.z) > threshold
            ? new Vector3(at.x, Ignored(at.y), at.z) : new Vector3(0, Ignored(at.y), 0);

        Vector3 Sphere(Vector3 at) => Length(at.x, at.y, at.z) > threshold ? at : Vector3.zero;

        Vector3 AxisStep(Vector3 at) =>
            Math.Max(Math.Abs(at.x), Math.Max(Math.Abs(at.y), Math.Abs(at.z))) >= threshold
                ? new Vector3(Steps(at.x), Steps(at.y), Steps(at.z)) : Vector3.zero;

        Vector3 Forward(Vector3 at) =>
            new Vector3(Ignored(at.x), Ignored(at.y), Math.Abs(at.z) >= threshold ? at.z : 0);

        float Ignored(float at) => Math.Abs(at) >= ignoredAxisLimit ? at : 0;
        float Steps(float at) => (float)(at - at % Math.Max(1, Math.Floor(threshold)));
        static float Past(float at, float swing) => at < 0 ? at - swing : at + swing;
        static float Whole(float at) => (float)Math.Round(at, MidpointRounding.AwayFromZero);
        static double Length(double x, double y, double z) => Math.Sqrt(x * x + y * y + z * z);
    }
}
