//! The two programs that a solution is measured against. The benchmark runs itself as each.

use std::collections::BinaryHeap;
use std::io::{self, Read, Write};

/// The least that any solution does: read the input, and write as much as the answer has.
pub fn floor(mut bytes: usize) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    let (mut stdin, mut stdout) = (io::stdin().lock(), io::stdout().lock());
    while stdin.read(&mut buffer)? > 0 {}
    // With a newline last, std's line buffering passes each piece on in one system call.
    buffer.fill(b'\n');
    while bytes > 0 {
        bytes -= stdout.write(&buffer[..bytes.min(buffer.len())])?;
    }
    stdout.flush()
}

/// What a contestant would write first: a string, `parse`, a heap and one `println!`.
pub fn textbook() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_whitespace()
        .map(|token| token.parse::<i64>().unwrap());
    let n = numbers.next().unwrap();
    let mut heap: BinaryHeap<(i64, usize)> = numbers.zip(0..).collect();
    for firings in 0..n - 1 {
        let (chips, vertex) = heap.pop().unwrap();
        if chips + firings >= n - 1 {
            heap.push((chips - n, vertex));
            continue;
        }
        let mut left = vec![chips + firings; n as usize];
        for (chips, vertex) in heap {
            left[vertex] = chips + firings;
        }
        let left: Vec<String> = left.iter().map(i64::to_string).collect();
        println!("{}", left.join(" "));
        return;
    }
    println!("Recurrent");
}
