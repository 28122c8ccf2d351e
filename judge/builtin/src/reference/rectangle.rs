use std::io::BufRead;

/// The answer to a clean input of 16973.
pub fn answers(input: impl BufRead) -> String {
    let mut lines = input.lines().map(Result::unwrap);
    let numbers =
        |line: String| -> Vec<usize> { line.split(' ').map(|n| n.parse().unwrap()).collect() };
    let [rows, cols] = numbers(lines.next().unwrap())[..] else { panic!("no size line") };
    // Cells count from 1. `walls` at a cell is the number of walls up to its row and its column.
    let stride = cols + 1;
    let mut walls = vec![0_u32; (rows + 1) * stride];
    for (row, line) in (1..=rows).zip(&mut lines) {
        let mut in_row = 0;
        for (col, cell) in (1..).zip(line.bytes().step_by(2)) {
            in_row += u32::from(cell == b'1');
            walls[row * stride + col] = walls[(row - 1) * stride + col] + in_row;
        }
    }
    let [height, width, start_row, start_col, finish_row, finish_col] =
        numbers(lines.next().unwrap())[..]
    else {
        panic!("no rectangle")
    };
    let mut is_free = vec![false; (rows + 2) * stride];
    for row in 1..=rows + 1 - height {
        for col in 1..=cols + 1 - width {
            let (above, last) =
                ((row - 1) * stride + col - 1, (row - 1 + height) * stride + col - 1);
            is_free[row * stride + col] =
                walls[last + width] + walls[above] == walls[last] + walls[above + width];
        }
    }
    let start = start_row * stride + start_col;
    let finish = finish_row * stride + finish_col;
    let mut queue = vec![start as u32];
    let mut done = 0;
    let mut moves = 0;
    is_free[start] = false;
    while done < queue.len() {
        let level = done..queue.len();
        done = level.end;
        for index in level {
            let at = queue[index] as usize;
            if at == finish {
                return format!("{moves}\n");
            }
            for next in [at - stride, at - 1, at + 1, at + stride] {
                if is_free[next] {
                    is_free[next] = false;
                    queue.push(next as u32);
                }
            }
        }
        moves += 1;
    }
    "-1\n".into()
}
