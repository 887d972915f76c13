//! Makes a module smaller, above all once it is gzipped, and changes nothing that it does.

use std::cmp::Reverse;
use std::convert::Infallible;
use std::fs;
use std::path::Path;

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, Operator, Parser, Payload,
    TypeRef,
};

use crate::Result;
use crate::likeness::chained;

/// A call of a function below this index takes a byte less.
const SHORT_INDICES: usize = 128;

/// Writes a module afresh: without names, without the padding in each number that the linker
/// relocated, and with its functions in a better order.
pub(crate) fn compact(file: &Path) -> Result {
    // Functions are compared by their bytes, so the padding has to go first.
    let unpadded = Compact::default().rewrite(&fs::read(file)?)?;
    Ok(fs::write(file, Compact::ordering(&unpadded)?.rewrite(&unpadded)?)?)
}

/// By default it keeps the order.
#[derive(Default)]
struct Compact {
    /// Each function's new index, by its old one. The imported ones come first, and keep theirs.
    indices: Vec<u32>,
    imported: usize,
}

impl Compact {
    /// The most called come first. The others follow by their likeness.
    fn ordering(wasm: &[u8]) -> Result<Self> {
        let (mut imported, mut bodies) = (0, Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => bodies.push(body),
                _ => {}
            }
        }
        let mut calls = vec![0_u32; imported + bodies.len()];
        for body in &bodies {
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    calls[function_index as usize] += 1;
                }
            }
        }
        let mut order: Vec<usize> = (0..calls.len()).collect();
        order[imported..].sort_by_key(|&function| Reverse(calls[function]));
        let rest = SHORT_INDICES.clamp(imported, calls.len());
        let mut others = order.split_off(rest);
        let bytes = |function: &usize| bodies[function - imported].as_bytes();
        others.sort_by_key(bytes);
        let chain = chained(&others.iter().map(bytes).collect::<Vec<_>>());
        order.extend(chain.into_iter().map(|place| others[place]));
        let mut indices = vec![0; order.len()];
        order.into_iter().zip(0..).for_each(|(old, new)| indices[old] = new);
        Ok(Self { indices, imported })
    }

    fn rewrite(mut self, wasm: &[u8]) -> Result<Vec<u8>> {
        let mut module = Module::new();
        self.parse_core_module(&mut module, Parser::new(0), wasm)?;
        Ok(module.finish())
    }

    fn index(&self, old: usize) -> u32 {
        self.indices.get(old).copied().unwrap_or(old as u32)
    }

    /// A section that has an item for each of the module's own functions.
    fn in_order<T>(
        &self,
        section: impl IntoIterator<Item = wasmparser::Result<T>>,
    ) -> Reencoded<Vec<T>> {
        let mut items: Vec<_> = section.into_iter().zip(self.imported..).collect();
        items.sort_by_key(|&(_, old)| self.index(old));
        items.into_iter().map(|(item, _)| Ok(item?)).collect()
    }
}

type Reencoded<T = ()> = std::result::Result<T, reencode::Error>;

impl Reencode for Compact {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.index(old as usize))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Reencoded {
        for signature in self.in_order(section)? {
            functions.function(signature);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Reencoded {
        self.in_order(section)?
            .into_iter()
            .try_for_each(|body| self.parse_function_body(code, body))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Reencoded {
        Ok(())
    }
}
