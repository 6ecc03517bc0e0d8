// Plays one game at random, as minimal.c does. The class Wargame also suits Unity and Godot;
// docs/building.md says where each wants the library.
using System;
using System.Runtime.InteropServices;
using System.Text;

public static class Wargame
{
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";
#else
    const string Library = "wargame";
#endif
    const CallingConvention C = CallingConvention.Cdecl;
    const int GameOver = -2; // WG_GAME_OVER

    // A state keeps its rules alive, so the garbage collector may free the two in any order.
    public sealed class Rules : SafeHandle
    {
        Rules() : base(IntPtr.Zero, true) {}
        public override bool IsInvalid => handle == IntPtr.Zero;
        protected override bool ReleaseHandle() { wg_rules_free(handle); return true; }

        public static Rules FromSpec(string spec)
        {
            var error = new Error();
            Check(wg_rules_new(Encoding.UTF8.GetBytes(spec + "\0"), out Rules rules, error), error);
            return rules;
        }

        public State NewState(ulong seed)
        {
            var error = new Error();
            Check(wg_state_new(this, seed, out State state, error), error);
            return state;
        }
    }

    public sealed class State : SafeHandle
    {
        State() : base(IntPtr.Zero, true) {}
        public override bool IsInvalid => handle == IntPtr.Zero;
        protected override bool ReleaseHandle() { wg_state_free(handle); return true; }

        public bool IsOver => wg_state_player(this) == GameOver;
        public int Score(int player) => wg_state_score(this, player);

        public int[] LegalActions()
        {
            var legal = new int[wg_state_legal(this, null, 0)];
            wg_state_legal(this, legal, legal.Length);
            return legal;
        }

        public void Apply(int action)
        {
            var error = new Error();
            Check(wg_state_apply(this, action, error), error);
        }

        // All that a player may see, as JSON. A text call is asked for the length first.
        public string View(int player)
        {
            var text = new byte[(int)wg_state_view(this, player, null, UIntPtr.Zero) + 1];
            wg_state_view(this, player, text, (UIntPtr)text.Length);
            return Text(text);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    sealed class Error // wg_error
    {
        public int Status, Line, Column;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 20)] public byte[] Rule = new byte[20];
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 224)] public byte[] Message = new byte[224];
    }

    static void Check(int status, Error error)
    {
        if (status != 0)
            throw new InvalidOperationException(Text(error.Message));
    }

    static string Text(byte[] utf8) => Encoding.UTF8.GetString(utf8, 0, Array.IndexOf(utf8, (byte)0));

    [DllImport(Library, CallingConvention = C)]
    static extern int wg_rules_new(byte[] spec, out Rules rules, [Out] Error error);
    [DllImport(Library, CallingConvention = C)]
    static extern void wg_rules_free(IntPtr rules);
    [DllImport(Library, CallingConvention = C)]
    static extern int wg_state_new(Rules rules, ulong seed, out State state, [Out] Error error);
    [DllImport(Library, CallingConvention = C)]
    static extern void wg_state_free(IntPtr state);
    [DllImport(Library, CallingConvention = C)]
    static extern int wg_state_player(State state);
    [DllImport(Library, CallingConvention = C)]
    static extern int wg_state_score(State state, int player);
    [DllImport(Library, CallingConvention = C)]
    static extern int wg_state_legal(State state, [Out] int[] actions, int capacity);
    [DllImport(Library, CallingConvention = C)]
    static extern int wg_state_apply(State state, int action, [Out] Error error);
    [DllImport(Library, CallingConvention = C)]
    static extern UIntPtr wg_state_view(State state, int viewer, [Out] byte[] text, UIntPtr capacity);
}

static class Minimal
{
    static int Main(string[] args)
    {
        try {
            var random = new Random(7);
            using (var rules = Wargame.Rules.FromSpec(args.Length > 0 ? args[0] : "battle-cry:antietam"))
            using (var state = rules.NewState(1862)) {
                while (!state.IsOver) {
                    int[] legal = state.LegalActions();
                    state.Apply(legal[random.Next(legal.Length)]);
                }
                Console.WriteLine($"{state.Score(0)} to {state.Score(1)}");
                Console.WriteLine(state.View(0));
            }
            return 0;
        } catch (InvalidOperationException failure) {
            Console.Error.WriteLine(failure.Message);
            return 1;
        }
    }
}
