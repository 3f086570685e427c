//! Properties of generated and shrunk inputs.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ojay::inputs::generate::{Generator, Shape};
use ojay::inputs::shrink::shrink;
use ojay::problem::signature::Input;
use ojay::problem::value::Value;

use crate::constraints::{ROWS, read};

const LIST: &str = "f(nums: integer[], k: integer) -> integer";

/// The JSON of the input in each of these shapes.
fn shaped<const N: usize>(signature: &str, lines: &str, size: usize, shapes: [Shape; N]) -> [String; N] {
    let (_, constraints) = read(signature, lines);
    assert_eq!(constraints.unread(), [""; 0]);
    let generator = Generator::new(&constraints);
    let make = |shape| generator.shaped(&mut Rng::with_seed(174), size, shape).unwrap();
    shapes.map(|shape| Input::from_values(&make(shape)).json().to_owned())
}

/// Of 200 small inputs, how many are `wanted`.
fn count_small(signature: &str, lines: &str, wanted: impl Fn(&[Value]) -> bool) -> usize {
    let (_, constraints) = read(signature, lines);
    let generator = Generator::new(&constraints);
    (0..200).filter(|&seed| wanted(&generator.generate(&mut Rng::with_seed(seed), 8).unwrap())).count()
}

#[test]
fn every_input_fits_the_signature_and_meets_the_constraints() {
    for (signature, lines, ..) in ROWS {
        let (signature, constraints) = read(signature, lines);
        let rng = &mut Rng::with_seed(174);
        let generator = Generator::new(&constraints);
        for size in [1, 2, 3, 5, 8, 40].repeat(8) {
            let makers = [Generator::generate, Generator::modest, Generator::largest, Generator::exactly];
            let mut inputs = Vec::from(makers.map(|make| make(&generator, rng, size)));
            inputs.extend(Shape::ALL.map(|shape| generator.shaped(rng, size, shape)));
            for input in inputs {
                let text = Input::from_values(&input.expect(lines)).file_text();
                assert_eq!(constraints.violation(&signature.read_input(&text).unwrap().values()), None, "{text}");
            }
        }
    }
}

#[test]
fn inputs_reach_the_bounds_and_have_ties_and_runs() {
    let (_, constraints) = read("f(nums: integer[]) -> integer", "1 <= nums.length <= 30; -10^9 <= nums[i] <= 10^9");
    let generator = Generator::new(&constraints);
    let rng = &mut Rng::with_seed(174);
    let texts = (0..500).map(|_| Input::from_values(&generator.generate(rng, 30).unwrap()).file_text());
    let lists: Vec<Vec<i32>> = texts.map(|text| serde_json::from_str(&text).unwrap()).collect();
    let has = |wanted: &dyn Fn(&[i32]) -> bool| lists.iter().any(|list| list.len() == 30 && wanted(list));
    assert!(has(&|list| list.contains(&1_000_000_000)) && has(&|list| list.contains(&-1_000_000_000)));
    assert!(has(&|list| list.is_sorted_by(|a, b| a < b)) && has(&|list| list.is_sorted_by(|a, b| a > b)));
    assert!(has(&|list| list.is_sorted_by(|a, b| a == b)));
}

#[test]
fn shrinking_tries_only_valid_inputs_and_ends_no_longer_than_the_example() {
    for (signature, lines, example, _) in ROWS {
        let (signature, constraints) = read(signature, lines);
        let input = Generator::new(&constraints).exactly(&mut Rng::with_seed(174), 20).unwrap();
        let always_fails = |tried: &[_]| {
            assert_eq!(constraints.violation(tried), None);
            Ok(true)
        };
        let least =
            shrink(input, &constraints, always_fails, Instant::now() + Duration::from_secs(3600), 3000).unwrap();
        let [least, example] = [Input::from_values(&least), signature.read_input(example).unwrap()];
        assert!(least.json().len() <= example.json().len(), "{} under {lines}", least.json());
    }
}

#[test]
fn a_least_input_that_is_too_large_is_given_up_on() {
    let lines = "n == grid.length; n == grid[i].length; n == 10^5; grid[i][j] is 0 or 1; grid[i][i] == 1";
    let (_, constraints) = read("f(grid: integer[][]) -> integer", lines);
    assert_eq!(Generator::new(&constraints).generate(&mut Rng::with_seed(174), 3), None);
}

#[test]
fn a_large_number_is_bisected() {
    let (signature, constraints) =
        read("f(nums: integer[]) -> integer", "1 <= nums.length <= 100; 1 <= nums[i] <= 10^6");
    let mut tries = 0;
    let fails = |tried: &[_]| {
        tries += 1;
        assert!(tries < 500);
        Ok(serde_json::from_str::<[Vec<i32>; 1]>(Input::from_values(tried).json())?[0].iter().any(|&item| item > 1000))
    };
    let input = signature.read_input("[5,999353,7]").unwrap().values();
    let least = shrink(input, &constraints, fails, Instant::now() + Duration::from_secs(3600), 3000).unwrap();
    assert_eq!(Input::from_values(&least).json(), "[[1001]]");
}

#[test]
fn an_edge_comes_both_ways_only_in_a_directed_graph() {
    for (ends, more, is_directed) in [
        (["ai", "bi"], "", false),
        (["ai", "bi"], "; The graph is undirected", false),
        (["fromi", "toi"], "", true),
        (["ai", "bi"], "; The graph is directed", true),
        (["ai", "bi"], "; 图是有向图", true),
    ] {
        let [a, b] = ends;
        let lines = format!(
            "n == 3; 1 <= edges.length <= 6; edges[i] = [{a}, {b}]; 0 <= {a}, {b} < n; {a} != {b}; \
             All the pairs ({a}, {b}) are distinct{more}"
        );
        let (_, constraints) = read("f(n: integer, edges: integer[][]) -> integer", &lines);
        let generator = Generator::new(&constraints);
        let rng = &mut Rng::with_seed(174);
        let mut texts = (0..100).map(|_| Input::from_values(&generator.generate(rng, 6).unwrap()).file_text());
        assert_eq!(constraints.unread(), [""; 0]);
        assert_eq!(texts.any(|text| text.contains("[0,1]") && text.contains("[1,0]")), is_directed, "{lines}");
    }
}

#[test]
fn lists_strings_and_scalars_take_each_shape() {
    use Shape::*;
    let shapes = [Least, Greatest, Alternating, Ascending, Descending, LastDiffers];
    let lines = "1 <= k <= nums.length <= 5; -100 <= nums[i] <= 100";
    assert_eq!(
        shaped(LIST, lines, 1000, shapes),
        [
            "[[-100,-100,-100,-100,-100],1]",
            "[[100,100,100,100,100],5]",
            "[[-100,100,-100,100,-100],5]",
            "[[0,1,2,3,4],3]",
            "[[100,50,0,-50,-100],3]",
            "[[0,0,0,0,1],3]",
        ]
    );
    let distinct = format!("{lines}; All values of nums are unique");
    assert_eq!(shaped(LIST, &distinct, 4, [Least, Alternating]), ["[[-100,-99,-98,-97],1]", "[[-100,100,-99,99],4]"]);
    let lines = "1 <= s.length <= 6; s consists of 'a', 'b' and 'c'";
    let texts = ["aaaaaa", "cccccc", "acacac", "abcabc", "ccbbaa", "aaaaab"];
    assert_eq!(shaped("f(s: string) -> integer", lines, 6, shapes), texts.map(|text| format!("[\"{text}\"]")));
}

#[test]
fn trees_graphs_and_calls_take_each_shape() {
    use Shape::*;
    let lines = "The number of nodes in the tree is in the range [1, 4]; Node.val == 1";
    assert_eq!(
        shaped("f(root: TreeNode) -> integer", lines, 4, [Least, Ascending, Alternating, Greatest]),
        ["[[1,1,null,1,null,1]]", "[[1,null,1,null,1,null,1]]", "[[1,1,null,null,1,1]]", "[[1,1,1,1]]"]
    );
    let graph = "f(n: integer, edges: integer[][]) -> integer";
    let edges = "2 <= n <= 100; edges[i] = [ai, bi]; 0 <= ai, bi < n";
    let tree = format!("{edges}; edges.length == n - 1; edges represents a valid tree");
    assert_eq!(shaped(graph, &tree, 4, [Least, Greatest]), ["[4,[[0,1],[0,2],[0,3]]]", "[4,[[0,1],[1,2],[2,3]]]"]);
    let simple = format!("{edges}; 1 <= edges.length <= n * (n - 1) / 2; ai != bi; There are no repeated edges");
    let [dense] = shaped(graph, &simple, 10_000, [Alternating]);
    assert_eq!(dense.matches('[').count() - 2, 100 * 99 / 2);

    let stack = "class Pile() { pop() -> integer; top() -> integer; push(val: integer) -> void }";
    let lines = "1 <= val <= 9; At most 6 calls will be made; All the calls to pop and top are valid";
    assert_eq!(
        shaped(stack, lines, 6, [Ascending]),
        [r#"[["Pile","push","push","top","top","pop","pop"],[[],[1],[2],[],[],[],[]]]"#]
    );
}

#[test]
fn a_shape_that_the_rules_forbid_gives_way_to_an_input_of_the_same_size() {
    let lines = "3 <= nums.length <= 50; 0 <= nums[i], k <= 10^9; nums is guaranteed to be a mountain array";
    for input in shaped(LIST, lines, 50, Shape::ALL) {
        assert_eq!(input.matches(',').count(), 50, "{input}");
    }
}

#[test]
fn the_seed_chooses_among_a_square_a_row_and_a_column() {
    let lines = "m == grid.length; n == grid[i].length; 1 <= m, n <= 400; m * n <= 400; grid[i][j] is 0 or 1";
    let (_, constraints) = read("f(grid: integer[][]) -> integer", lines);
    let generator = Generator::new(&constraints);
    let sides = |seed| {
        let input = generator.shaped(&mut Rng::with_seed(seed), 400, Shape::Random).unwrap();
        let rows = input[0].as_list().unwrap();
        (rows.len(), rows[0].as_list().unwrap().len())
    };
    assert_eq!((0..30).map(sides).collect::<BTreeSet<_>>(), [(1, 400), (20, 20), (400, 1)].into());
}

#[test]
fn small_inputs_often_have_values_that_follow_from_others() {
    let lines = "2 <= nums.length <= 99; -10^9 <= nums[i], k <= 10^9";
    let is_sum_of_large_items = |input: &[Value]| {
        let nums: Vec<_> = input[0].as_list().unwrap().iter().filter_map(Value::as_int).collect();
        let k = input[1].as_int().unwrap();
        nums.iter().any(|&a| (1000..999_000_000).contains(&a.abs()) && nums.contains(&(k - a)))
    };
    assert!(count_small(LIST, lines, is_sum_of_large_items) >= 5);

    let signature = "class Index() { add(word: string) -> void; has(prefix: string) -> boolean }";
    let lines = "5 <= word.length, prefix.length <= 99; word and prefix consist of lowercase English letters";
    let repeats_a_word = |input: &[Value]| {
        let calls = input[1].as_list().unwrap();
        (1..calls.len()).any(|at| calls[..at].contains(&calls[at]))
    };
    assert!(count_small(signature, lines, repeats_a_word) >= 100);
}

/// Hidden tests are made from seeds, so a change here, or in `fastrand`, changes them all.
#[test]
fn a_seed_gives_the_same_inputs_on_every_machine() {
    let mut all = String::new();
    for (signature, lines, ..) in ROWS {
        let (_, constraints) = read(signature, lines);
        let generator = Generator::new(&constraints);
        let rng = &mut Rng::with_seed(174);
        for shape in Shape::ALL {
            for input in [generator.generate(rng, 9), generator.modest(rng, 4), generator.shaped(rng, 20, shape)] {
                all += Input::from_values(&input.unwrap()).json();
            }
        }
    }
    assert_eq!(xxhash_rust::xxh3::xxh3_64(all.as_bytes()), 8_953_223_597_291_877_295);
}
