use boj0::main;
